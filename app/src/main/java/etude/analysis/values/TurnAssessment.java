package etude.analysis.values;

import java.util.Optional;

/**
 * A turn with the best play after it, and the turn to set it against.
 *
 * @param rival the best of the other turns, one that is as good and more like the played one, or for one of the best
 *     placements a typical one; empty if there is no other
 */
public record TurnAssessment(ValuedLine played, Optional<ValuedLine> rival) {
    /** Empty unless the played turn is an error. */
    public Optional<ValuedLine> betterRival() {
        return rival.filter(played::isWorseThan);
    }
}
