package etude.diagram;

import etude.game.Cell;
import etude.game.Line;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The part of a {@link Scene} that comes from analysis, and changes while the position stays. */
public record AnalysisOverlay(
        List<MoveArrow> arrows,
        List<MoveLabel> labels,
        @Nullable Line preview,
        Set<Cell> lit) {
    static final AnalysisOverlay NONE = new AnalysisOverlay(List.of(), List.of(), null, Set.of());

    public AnalysisOverlay {
        arrows = List.copyOf(arrows);
        labels = List.copyOf(labels);
        lit = Set.copyOf(lit);
    }
}
