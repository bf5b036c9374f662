package etude.analysis.explain;

import java.util.List;

/** One game's measures, and its words for them. A game that has none still gets the end of the game as a reason. */
public interface Reasons {
    /** The facts that tell the two lines apart, the most telling first. The first two are shown. It must not search. */
    default List<Reason> find(Comparison comparison) {
        return comparison.ending().stream().toList();
    }

    /** Whether these show a player what is lost. If not, it is worth looking for another refutation. */
    default boolean arePlain(List<Reason> found) {
        return !found.isEmpty();
    }

    /** A heading for the mistakes that one measure explains: the mover's {@code own} count, or the opponent's. */
    default String fault(Measure measure, boolean own) {
        return own ? "Allowing a forced loss" : "Missing a win";
    }
}
