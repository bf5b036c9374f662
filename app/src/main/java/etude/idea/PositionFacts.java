package etude.idea;

import etude.analysis.forecast.Forecast;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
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

    /** The same line, gone on with the best play of both sides. */
    default Optional<Line> continued(Line begun) {
        return Optional.empty();
    }

    default Optional<Forecast> forecast(Position after) {
        return Optional.empty();
    }
}
