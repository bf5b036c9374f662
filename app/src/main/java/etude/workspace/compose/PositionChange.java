package etude.workspace.compose;

import etude.game.Cell;
import etude.game.Position;
import java.util.List;

/**
 * A position that is one small change away from another.
 *
 * @param words such as "Move White Tott from C3 to D4"
 * @param cells those that differ
 */
public record PositionChange(Position position, String words, List<Cell> cells) {
    public PositionChange {
        cells = List.copyOf(cells);
    }
}
