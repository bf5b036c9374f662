package etude.idea;

import etude.analysis.forecast.ForecastChange;
import etude.game.Side;
import java.util.Optional;

/**
 * One side's figure after the played turn, set against the same after the rival turn: a count in two lines, the end of a
 * proof, or a share of two forecasts.
 *
 * @param measure the id of what is counted
 * @param forecast from the worse turn to the better, if the figures are percentages of its games
 */
public record Evidence(
        String measure, Side side, MeasuredLine played, MeasuredLine rival, Optional<ForecastChange> forecast) {
    public boolean counts(Measure counted) {
        return measure.equals(counted.id());
    }
}
