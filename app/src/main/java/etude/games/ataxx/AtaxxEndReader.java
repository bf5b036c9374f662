package etude.games.ataxx;

import etude.analysis.forecast.EndReader;
import etude.game.Cell;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Setup;
import java.util.List;
import java.util.Map;

/** An Ataxx forecast is about who owns each square that is no obstacle. */
final class AtaxxEndReader implements EndReader {
    @Override
    public List<Cell> territory(Position start) {
        Setup setup = start.setup();
        Map<Cell, Piece> pieces = setup.pieces();
        return setup.cells().stream()
                .filter(cell -> !pieces.containsKey(cell) || pieces.get(cell).side() != null)
                .toList();
    }
}
