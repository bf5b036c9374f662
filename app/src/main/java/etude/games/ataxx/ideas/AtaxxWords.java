package etude.games.ataxx.ideas;

import etude.game.Cell;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The names of moves, and clauses about what they do, for the places in the ideas' sentences. */
final class AtaxxWords {
    /** So many pieces are named, and more are only counted. */
    private static final int NAMED = 3;

    private AtaxxWords() {}

    static Sentence name(ComparedLine line) {
        return names(line, 1);
    }

    /** So many turns, such as "d2-f3 and the reply g6", or "d2-f3, g6 and a5". */
    static Sentence names(ComparedLine line, int turns) {
        List<Object> moves = IntStream.rangeClosed(1, turns)
                .filter(line::hasTurn)
                .<Object>mapToObj(turn -> AtaxxMove.of(line, turn).lands()
                        ? Phrase.of(line.turn(turn))
                        : Messages.get("ataxx.evidence.pass"))
                .toList();
        return switch (moves.size()) {
            case 2 -> Sentence.message("ataxx.evidence.twoMoves", moves.toArray());
            case 4 -> Sentence.message("ataxx.evidence.fourMoves", moves.toArray());
            default -> Sentence.listing(moves);
        };
    }

    /** Such as "the clone c4", of a first move that lands. The line that was not played is told second, and says so. */
    static Sentence subject(Comparison lines, ComparedLine line) {
        int place = line.isPlayed() ? 0 : line.equals(lines.better()) ? 1 : 2;
        return Sentence.message(
                "ataxx.move.subject", name(line), AtaxxMove.of(line, 1).isJump() ? 1 : 0, place);
    }

    /** Such as "turns three", and "turns only three" if that is few and the other move turns more. */
    static Sentence turns(AtaxxMove move, AtaxxMove other) {
        return move.turns() < Math.min(AtaxxIdea.HOLE, other.turns())
                ? Sentence.message("ataxx.move.turnsOnly", turned(move), move.turns())
                : Sentence.message("ataxx.move.turns", turned(move), move.turns());
    }

    /** Such as "clones to c4 and turns three", with whatever else it does. */
    static Sentence doings(AtaxxMove move, List<Sentence> more) {
        List<Sentence> all = new ArrayList<>();
        all.add(Sentence.message("ataxx.move.lands", target(move), move.isJump() ? 1 : 0));
        if (move.turns() > 0) {
            all.add(turns(move, move));
        }
        all.addAll(more);
        return Sentence.listing(all);
    }

    static Sentence secures(List<Cell> pieces, Position position) {
        return Corner.among(position, pieces)
                .map(corner -> Sentence.message(
                        "ataxx.move.securesCorner", AtaxxIdea.square(corner), AtaxxIdea.number(pieces), pieces.size()))
                .orElseGet(() -> Sentence.message("ataxx.move.secures", pieces(pieces)));
    }

    /** Such as "a1 and a2", or "five pieces". */
    static Sentence pieces(List<Cell> pieces) {
        return pieces.size() <= NAMED
                ? AtaxxIdea.squares(pieces)
                : Sentence.message("ataxx.move.pieces", AtaxxIdea.number(pieces));
    }

    static String side(AtaxxMove move) {
        return Ataxx.GAME.sideName(move.start().sideToMove());
    }

    static Phrase target(AtaxxMove move) {
        return AtaxxIdea.square(move.target());
    }

    static Phrase turned(AtaxxMove move) {
        return AtaxxIdea.number(move.turned());
    }
}
