package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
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

    /** "the Tzarra on F6", or "the stack of 3 on F6". */
    static Sentence theStack(Piece stack, Cell point) {
        return stack.height() == 1
                ? Sentence.message("tzaar.words.thePieceOn", PieceType.of(stack).index(), point(point))
                : Sentence.message("tzaar.words.theStackOn", stack.height(), point(point));
    }

    /** The stack that a turn leaves on a point, for the place after the verb that {@link StackPaths#placing} chooses. */
    static Sentence placed(Line turn, Cell point) {
        Piece stack = Objects.requireNonNull(((TzaarPosition) turn.end()).pieceAt(point));
        String name = stack.height() == 1
                ? Messages.get("tzaar.words.thePiece", PieceType.of(stack).index())
                : Messages.get("tzaar.words.theStack", stack.height());
        return Sentence.message(
                "tzaar.words.placed",
                StackPaths.placing(turn, point),
                name,
                point(StackPaths.origin(turn, point)),
                aStack(stack));
    }

    /** "the Tzarra on F6", or "the Tzarras on F6 and G2". */
    static Sentence those(PieceType type, List<Cell> points) {
        return points.size() == 1
                ? Sentence.message("tzaar.words.thePieceOn", type.index(), points(points))
                : Sentence.message("tzaar.words.thePiecesOn", type.index(), points(points));
    }

    static Phrase move(Slide slide) {
        return Phrase.of(slide.asLine());
    }

    /** A whole sentence: what a line leaves of a side's type and, if it costs more than one, where each went. */
    static Sentence tally(Line line, Side side, PieceType type) {
        Stacks left = Stacks.of(line.end(), side);
        List<Slide> gone = Slide.allIn(line).stream()
                .filter(slide -> slide.target().side() == side && PieceType.of(slide.target()) == type)
                .toList();
        int taken = (int) gone.stream().filter(Slide::isCapture).count();
        if (gone.size() == 1) {
            return Sentence.message("tzaar.tally.left", left.name(), tops(left, type));
        }
        return taken == gone.size()
                ? Sentence.message(
                        "tzaar.tally.taken",
                        left.name(),
                        tops(left, type),
                        points(gone.stream().map(Slide::to).toList()))
                : Sentence.message(
                        "tzaar.tally.covered",
                        left.name(),
                        tops(left, type),
                        Sentence.number(taken),
                        Sentence.number(gone.size() - taken),
                        taken);
    }

    /** A whole sentence on the enemy stacks that a stack attacks; none if it attacks only single pieces. */
    static Sentence threats(Position position, Cell point) {
        Piece stack = Objects.requireNonNull(((TzaarPosition) position).pieceAt(point));
        Stacks own = Stacks.of(position, Objects.requireNonNull(stack.side()));
        List<Sentence> prey = own.targetsOf(point).stream()
                .filter(target -> own.at(target).height() > 1 && own.at(target).height() < stack.height())
                .map(target -> theStack(own.at(target), target))
                .toList();
        return prey.isEmpty() ? Sentence.NONE : Sentence.message("tzaar.height.threatens", Sentence.listing(prey));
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

    /** "one of White's four Tzarras", or "the last of White's Tzarras", which points at all of them. */
    static Sentence someOf(int some, Stacks stacks, PieceType type) {
        return some == stacks.count(type)
                ? Sentence.message("tzaar.words.lastOf", stacks.name(), type(stacks, type))
                : Sentence.message(
                        "tzaar.words.someOf", Sentence.number(some), stacks.name(), topsOnBoard(stacks, type));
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

    /** "nothing", or "A1 and B2". */
    static Sentence targets(List<Cell> targets) {
        return targets.isEmpty() ? Sentence.message("tzaar.words.nothing") : points(targets);
    }

    /** What a side runs out of: "Totts", or "captures". */
    static String lack(Optional<PieceType> type) {
        return type.map(lost -> Messages.get("tzaar.words.type", lost.index()))
                .orElseGet(() -> Messages.get("tzaar.words.anyCaptures"));
    }
}
