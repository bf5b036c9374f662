package etude.ui.board;

import etude.game.Cell;
import etude.game.Piece;
import java.util.Map;

/** Takes a board's input in place of moves, while a position is being set up. */
public interface BoardEditor {
    /** Whether a press on the cell picks its piece up, to be {@linkplain #move moved}, instead of painting. */
    boolean picksUp(Cell cell);

    void move(Cell from, Cell to);

    /** Paints a cell: the one where a stroke {@code starts}, or one that it is then dragged over. */
    void paint(Cell cell, boolean starts);

    /** Like {@link #paint}, for the right button and the Delete key. */
    void erase(Cell cell, boolean starts);

    /** The pieces that painting on the cell would put down, to be shown faintly. */
    Map<Cell, Piece> preview(Cell cell);

    /** The wheel, or the + or - key, over a cell; positive is up. */
    void adjust(Cell cell, int steps);
}
