package etude.ui.solver;

import etude.analysis.Turns;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.study.Ply;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One of the solver's lines, cut into turns for showing.
 *
 * @param words each turn's text, with its number where the move tree would give one
 */
record ShownLine(String score, List<Line> turns, List<String> words) {
    static ShownLine of(String score, Ply from, List<Move> moves) {
        List<Line> turns = Turns.whole(from.position(), moves);
        return new ShownLine(score, turns, Turns.numbered(from, turns));
    }

    /** A line that has no place in the chapter, and so no numbers. */
    static ShownLine unnumbered(String score, Position start, List<Move> moves) {
        List<Line> turns = Turns.whole(start, moves);
        List<String> words = IntStream.range(0, turns.size())
                .mapToObj(i -> Turns.text(
                        i == 0 ? start : turns.get(i - 1).end(), turns.get(i).moves()))
                .toList();
        return new ShownLine(score, turns, words);
    }

    List<Move> moves() {
        return turns.stream().flatMap(turn -> turn.moves().stream()).toList();
    }

    String text() {
        return score + ": " + String.join(" ", words);
    }
}
