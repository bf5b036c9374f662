package etude.analysis.forecast;

import etude.game.Cell;
import etude.game.Position;
import java.util.List;
import java.util.Optional;

/** What a forecast reads off the last position of each of its games, besides the winner. */
public interface EndReader {
    /** The cells that either side may come to own; none in a game that is not about territory. */
    default List<Cell> territory(Position start) {
        return List.of();
    }

    /** Why the game was lost; empty if it was not, or if the game has only one way to lose. */
    default Optional<Ending> ending(Position end) {
        return Optional.empty();
    }
}
