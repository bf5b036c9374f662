package etude.format.page;

import etude.diagram.GamePainter;
import etude.format.page.PageReview.GraphPoint;
import etude.game.Game;
import etude.game.Side;
import etude.study.Glyph;
import etude.study.MovePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/**
 * A review's graph and story, for the page's template. All places on the graph are percentages, with the first side at the top.
 *
 * @param curve its points, as SVG lists them
 */
record ReviewSummary(
        List<Half> halves,
        String curve,
        List<Column> columns,
        List<String> accuracies,
        List<Entry> turningPoints,
        List<String> recurring) {
    record Half(String side, String colour, int top) {}

    /**
     * The strip of the graph that leads to one position.
     *
     * @param error the style of its dot; empty for none
     */
    record Column(int index, String left, String width, String x, String y, String tip, String error) {}

    record Entry(int index, String turn, String words) {}

    static ReviewSummary of(PageReview review, Game game, GamePainter painter, ToIntFunction<MovePath> indices) {
        double step = 100.0 / (review.points().size() - 1);
        List<Column> columns = new ArrayList<>();
        for (GraphPoint point : review.points()) {
            double x = step * columns.size();
            double left = Math.max(0, x - step / 2);
            Glyph error = point.error();
            columns.add(new Column(
                    indices.applyAsInt(point.path()),
                    number(left),
                    number(Math.min(100, x + step / 2) - left),
                    number(x),
                    number(100 * (1 - point.chance())),
                    point.tip(),
                    error == null ? "" : ChapterPassages.styleOf(error)));
        }
        return new ReviewSummary(
                List.of(
                        new Half(game.sideName(Side.FIRST), Templates.colour(painter.colour(Side.FIRST)), 0),
                        new Half(game.sideName(Side.SECOND), Templates.colour(painter.colour(Side.SECOND)), 50)),
                columns.stream().map(column -> column.x() + "," + column.y()).collect(Collectors.joining(" ")),
                columns,
                review.accuracies(),
                review.turningPoints().stream()
                        .map(point -> new Entry(indices.applyAsInt(point.path()), point.turn(), point.words()))
                        .toList(),
                review.recurring());
    }

    private static String number(double percent) {
        return String.format(Locale.ROOT, "%.2f", percent);
    }
}
