package etude.diagram;

import etude.game.Cell;
import etude.game.Line;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The part of a {@link Scene} that comes from analysis, and changes while the position stays. */
public record Advice(
        List<Arrow> arrows,
        List<MoveLabel> labels,
        @Nullable Line preview,
        Set<Cell> lit) {
    static final Advice NONE = new Advice(List.of(), List.of(), null, Set.of());

    public Advice {
        arrows = List.copyOf(arrows);
        labels = List.copyOf(labels);
        lit = Set.copyOf(lit);
    }
}
