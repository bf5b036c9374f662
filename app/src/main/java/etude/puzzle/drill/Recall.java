package etude.puzzle.drill;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One answer to a card.
 *
 * @param id the card's
 * @param card with a miss, the card as it was then; otherwise null
 */
public record Recall(
        String id, Grade grade, Instant time, @Nullable Card card) {
    public enum Grade {
        MISSED,
        PASSED,
        /** The card is no longer wanted. */
        DROPPED
    }
}
