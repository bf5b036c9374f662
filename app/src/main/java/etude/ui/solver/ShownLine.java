package etude.ui.solver;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.study.Ply;
import java.util.List;

/**
 * One of the solver's lines, cut into turns for showing.
 *
 * @param words each turn's text, with its number where the move tree would give one
 */
record ShownLine(String score, List<Line> turns, List<String> words) {
    static ShownLine of(String score, Ply from, List<Move> moves) {
        List<Line> turns = new Line(from.position(), moves).wholeTurns();
        return new ShownLine(score, turns, from.turnTexts(turns));
    }

    /** A line that has no place in the chapter, and so no numbers. */
    static ShownLine unnumbered(String score, Position start, List<Move> moves) {
        List<Line> turns = new Line(start, moves).wholeTurns();
        List<String> words = turns.stream().map(Line::display).toList();
        return new ShownLine(score, turns, words);
    }

    List<Move> moves() {
        return turns.stream().flatMap(turn -> turn.moves().stream()).toList();
    }

    String text() {
        return score + ": " + String.join(" ", words);
    }
}
