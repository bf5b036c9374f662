package etude.diagram;

import etude.game.Side;
import org.jspecify.annotations.Nullable;

/** What a forecast says of one cell. */
public sealed interface CellForecast {
    /**
     * The side that is likelier to have the cell at the end.
     *
     * @param lead from 0 for a toss-up to 1 for a cell that it always had
     * @param share how often it had the cell, as the board writes that under the pointer
     * @param gainer the side whose prospects there a move has clearly raised, if any
     */
    record Owned(
            Side favourite,
            double lead,
            String share,
            @Nullable Side gainer) implements CellForecast {}

    /** The piece there is of a type that its side is likely to run out of. */
    record Hunted() implements CellForecast {}
}
