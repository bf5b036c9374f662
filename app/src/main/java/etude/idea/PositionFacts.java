package etude.idea;

import etude.analysis.forecast.Forecast;
import etude.analysis.values.ValuedLine;
import etude.game.Position;
import java.util.List;
import java.util.Optional;

/** What is known of a position beyond the two lines that are compared. It is costly, and so is asked for only when needed. */
public interface PositionFacts {
    PositionFacts NONE = new PositionFacts() {};

    /** The best few turns of the position, each with a short line. */
    default List<ValuedLine> leadingTurns() {
        return List.of();
    }

    default Optional<Forecast> forecast(Position after) {
        return Optional.empty();
    }
}
