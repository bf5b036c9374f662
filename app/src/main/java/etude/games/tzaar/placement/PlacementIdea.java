package etude.games.tzaar.placement;

import etude.game.Line;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Idea;
import java.util.List;
import java.util.Optional;

/** An idea of the placement. Its weight is the part of the layout's score that it accounts for. */
abstract class PlacementIdea extends Idea {
    PlacementIdea(String id, String name, String advice) {
        super(id, name, advice);
    }

    abstract Optional<Finding> find(Comparison comparison, Placement worse, Placement better);

    @Override
    public final List<Finding> find(Comparison comparison) {
        if (!comparison.position().isLayingOut() || comparison.worse().isIdle()) {
            return List.of();
        }
        return find(
                        comparison,
                        Placement.of(comparison.worse().turn(1)),
                        Placement.of(comparison.better().turn(1)))
                .stream()
                .toList();
    }

    @Override
    public final boolean isShownBy(Line solution) {
        return false;
    }

    @Override
    public final boolean hasPuzzles() {
        return false;
    }
}
