package etude.puzzle;

import etude.game.Move;
import java.util.List;

/**
 * What the {@link PuzzleJudge} says of a turn.
 *
 * @param answer the other side's reply to a right turn, or the line that refutes another
 * @param explanation for the person solving
 */
public record JudgedTurn(Decision decision, List<Move> answer, String explanation) {
    public enum Decision {
        /** The goal is met, once the answer has been played. */
        SOLVED,
        /** Right so far. */
        GO_ON,
        /** Proven to win, but not in time. */
        SLOWER,
        /** Proven not to win in time, and estimated to win later. Like a slower win, it is no miss. */
        NOT_IN_TIME,
        WRONG
    }

    public JudgedTurn {
        answer = List.copyOf(answer);
    }
}
