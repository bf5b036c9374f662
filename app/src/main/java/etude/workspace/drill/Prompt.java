package etude.workspace.drill;

import etude.game.Line;
import etude.puzzle.Feedback;
import etude.study.Shape;
import java.util.List;

/**
 * All that a drill shows.
 *
 * @param heading what is being drilled
 * @param line the board shows its end
 * @param asking whether the user is to move
 * @param tally how far the drill has come, and how well
 */
public record Prompt(
        String heading, String task, Line line, boolean asking, List<Shape> shapes, Feedback feedback, String tally) {
    Prompt closedWith(Feedback last) {
        return new Prompt(heading, task, line, false, List.of(), last, tally);
    }

    Prompt numbered(String place) {
        String changed = tally.isEmpty() ? place : place + "  ·  " + tally;
        return new Prompt(heading, task, line, asking, shapes, feedback, changed);
    }
}
