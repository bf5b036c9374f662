package etude.analysis.forecast;

import etude.game.Cell;
import etude.game.Side;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * What differs between two forecasts of one board: before and after a turn, or after two rival turns. It names only
 * differences that are too large to be the luck of the games.
 */
public record ForecastChange(Forecast from, Forecast to) {
    /** Some fifty cells are tested at once, and the games share many of their moves. */
    private static final double STANDARD_ERRORS = 4;

    private static final double LEAST_RISE = 0.2;

    /** A cell or an ending, with its share in each forecast. */
    public record Rise<T>(T subject, double from, double to) {
        public double size() {
            return to - from;
        }
    }

    /** The cells that become likelier to end as the side's, the largest rise first. */
    public List<Rise<Cell>> cellsGained(Side side) {
        return clear(to.owners().keySet().stream()
                .map(cell -> new Rise<>(cell, from.share(cell, side), to.share(cell, side))));
    }

    /** The endings that become likelier, the largest rise first. */
    public List<Rise<Ending>> likelierEndings() {
        return clear(to.endings().stream().map(met -> new Rise<>(met.ending(), from.share(met.ending()), met.share())));
    }

    private <T> List<Rise<T>> clear(Stream<Rise<T>> rises) {
        return rises.filter(rise -> rise.size() >= Math.max(LEAST_RISE, STANDARD_ERRORS * standardError(rise)))
                .sorted(Comparator.<Rise<T>>comparingDouble(Rise::size).reversed())
                .toList();
    }

    private double standardError(Rise<?> rise) {
        return Math.sqrt(rise.from() * (1 - rise.from()) / from.games() + rise.to() * (1 - rise.to()) / to.games());
    }
}
