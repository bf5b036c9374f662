package etude.analysis.forecast;

import etude.game.Cell;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Side;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One way to lose a game.
 *
 * @param cause its id in the commands' output
 * @param lost the type of piece that the loser has run out of, if that is the cause
 * @param title such as "Black out of Totts"
 */
public record Ending(Side loser, String cause, @Nullable Piece lost, String title) {
    /** The pieces that this ending would take off the board. */
    public List<Cell> hunted(Position position) {
        return position.setup().pieces().entrySet().stream()
                .filter(entry -> lost != null
                        && entry.getValue().side() == loser
                        && entry.getValue().kind() == lost.kind())
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }
}
