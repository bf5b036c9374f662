package etude.analysis.values;

import java.util.Optional;

/**
 * A turn with the best play after it, and the turn to set it against.
 *
 * @param rival the best of the other turns, or one that is as good and more like the played one; empty if there is no other
 */
public record TurnAssessment(ValuedLine played, Optional<ValuedLine> rival) {}
