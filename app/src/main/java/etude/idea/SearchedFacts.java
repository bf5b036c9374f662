package etude.idea;

import etude.analysis.forecast.Forecast;
import etude.analysis.forecast.Forecaster;
import etude.analysis.values.LineSearch;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Position;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Searches for each fact once, when it is first asked for. For one thread. */
final class SearchedFacts implements PositionFacts {
    private static final int LEADING_TURNS = 16;

    /** The share of the effort for a line that only shows why a reply fails. */
    private static final double SIDE_LINE = 1 / 4.0;

    private final Position position;
    private final LineSearch search;
    private final Forecaster forecaster;
    private final Map<Position, Forecast> forecasts = new HashMap<>();
    private final Map<Line, Line> sideLines = new HashMap<>();
    private @Nullable List<ValuedLine> leading;

    SearchedFacts(Position position, LineSearch search, Forecaster forecaster) {
        this.position = position;
        this.search = search;
        this.forecaster = forecaster;
    }

    @Override
    public List<ValuedLine> leadingTurns() {
        if (leading == null) {
            leading = search.bestLines(position, LEADING_TURNS);
        }
        return leading;
    }

    @Override
    public Optional<Line> continued(Line begun) {
        return Optional.of(sideLines.computeIfAbsent(
                begun,
                line -> line.end().isOver()
                        ? line
                        : line.then(search.withEffort(SIDE_LINE)
                                .analyse(line.end())
                                .best()
                                .moves())));
    }

    @Override
    public Optional<Forecast> forecast(Position after) {
        return Optional.of(forecasts.computeIfAbsent(after, forecaster::forecast));
    }
}
