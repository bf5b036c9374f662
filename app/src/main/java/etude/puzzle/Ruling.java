package etude.puzzle;

import etude.game.Move;
import java.util.List;

/**
 * What the {@link Judge} says of a turn.
 *
 * @param answer the other side's reply to a right turn, or the line that refutes another
 * @param explanation for the person solving
 */
public record Ruling(Decision decision, List<Move> answer, String explanation) {
    public enum Decision {
        /** The goal is met, once the answer has been played. */
        SOLVED,
        /** Right so far. */
        GO_ON,
        /** Proven to win, but not in time. */
        SLOWER,
        WRONG
    }

    public Ruling {
        answer = List.copyOf(answer);
    }
}
