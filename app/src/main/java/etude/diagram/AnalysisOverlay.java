package etude.diagram;

import etude.game.Cell;
import etude.game.Line;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The part of a {@link Scene} that comes from analysis, and changes while the position stays. It is one layer, such as
 * the arrows or the values, and the legend of that.
 */
public record AnalysisOverlay(
        List<MoveArrow> arrows,
        List<MoveLabel> labels,
        @Nullable Line preview,
        Map<Cell, CellForecast> forecast,
        Legend legend,
        Set<Cell> lit) {
    public static final AnalysisOverlay NONE = ofArrows(List.of(), Legend.NONE);

    public AnalysisOverlay {
        arrows = List.copyOf(arrows);
        labels = List.copyOf(labels);
        forecast = Map.copyOf(forecast);
        lit = Set.copyOf(lit);
    }

    public static AnalysisOverlay ofArrows(List<MoveArrow> arrows, Legend legend) {
        return new AnalysisOverlay(arrows, List.of(), null, Map.of(), legend, Set.of());
    }

    /** The values of legal moves, the best first. */
    public static AnalysisOverlay ofValues(List<MoveLabel> labels, Legend legend) {
        return new AnalysisOverlay(List.of(), labels, null, Map.of(), legend, Set.of());
    }

    public static AnalysisOverlay ofForecast(Map<Cell, CellForecast> forecast, Legend legend) {
        return new AnalysisOverlay(List.of(), List.of(), null, forecast, legend, Set.of());
    }

    /** The labels stay, since one of them may be what is pointed at. */
    AnalysisOverlay withPreview(Line line) {
        return new AnalysisOverlay(List.of(), labels, line, Map.of(), Legend.ofPreview(line), lit);
    }

    AnalysisOverlay withLit(Set<Cell> cells) {
        return new AnalysisOverlay(arrows, labels, preview, forecast, legend, cells);
    }
}
