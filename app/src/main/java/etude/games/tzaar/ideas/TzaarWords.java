package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Piece;
import etude.game.Position;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarPosition;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The names of things on the board, for the places in the ideas' sentences. */
final class TzaarWords {
    private TzaarWords() {}

    static Phrase point(Cell point) {
        return Phrase.of(Tzaar.GAME, point);
    }

    static Sentence points(List<Cell> points) {
        return Sentence.listing(points.stream().map(TzaarWords::point).toList());
    }

    /** "White's Tzarra on F6", or "White's Tzaar stack of 3 on F6". */
    static Sentence stackOn(Position position, Cell point) {
        Piece stack = Objects.requireNonNull(((TzaarPosition) position).pieceAt(point));
        String owner = Tzaar.GAME.sideName(Objects.requireNonNull(stack.side()));
        int type = PieceType.of(stack).index();
        return stack.height() == 1
                ? Sentence.message("tzaar.words.pieceOn", owner, type, point(point))
                : Sentence.message("tzaar.words.stackOn", owner, type, point(point), stack.height());
    }

    /** A whole sentence: which stack is attacked, and from where. */
    static Sentence attacked(Stacks own, Cell point) {
        return Sentence.message(
                "tzaar.allowed.attacked", stackOn(own.position(), point), points(own.attackersOf(point)));
    }

    /** A whole sentence, after one that counts a type: which of them are attacked. Nothing if none is. */
    static Sentence attackedOf(Stacks own, PieceType type) {
        List<Cell> attacked = own.attacked(type);
        return attacked.isEmpty() || own.position().isOver()
                ? Sentence.NONE
                : Sentence.message("tzaar.words.attackedOf", own.enemy().name(), points(attacked), attacked.size());
    }

    /** "a Tzarra", or "a stack of 3". */
    static String aStack(Piece stack) {
        return stack.height() == 1
                ? Messages.get("tzaar.words.aPiece", PieceType.of(stack).index())
                : Messages.get("tzaar.words.aStack", stack.height());
    }

    /** "Tzarras", which points at those of one side. */
    static Phrase type(Stacks stacks, PieceType type) {
        return Phrase.of(Messages.get("tzaar.words.type", type.index()), stacks.topped(type));
    }

    /** "two Tzarras", which points at them. */
    static Phrase topsOnBoard(Stacks stacks, PieceType type) {
        return Phrase.of(tops(stacks, type), stacks.topped(type));
    }

    /** "no Tzaars", "one Tott" or "two Tzarras". */
    static String tops(Stacks stacks, PieceType type) {
        int count = stacks.count(type);
        return switch (type) {
            case TZAAR -> Messages.get("tzaar.words.tzaars", count, Sentence.number(count));
            case TZARRA -> Messages.get("tzaar.words.tzarras", count, Sentence.number(count));
            case TOTT -> Messages.get("tzaar.words.totts", count, Sentence.number(count));
        };
    }

    static String captures(int count) {
        return Messages.get("tzaar.words.captures", count, Sentence.number(count));
    }

    /** What a stack attacks: "nothing", or "A1 and B2". */
    static Sentence targets(Stacks own, Cell point) {
        List<Cell> targets = own.targetsOf(point);
        return targets.isEmpty() ? Sentence.message("tzaar.words.nothing") : points(targets);
    }

    /** What a side runs out of: "Totts", or "captures". */
    static String lack(Optional<PieceType> type) {
        return type.map(lost -> Messages.get("tzaar.words.type", lost.index()))
                .orElseGet(() -> Messages.get("tzaar.words.anyCaptures"));
    }
}
