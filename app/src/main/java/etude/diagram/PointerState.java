package etude.diagram;

import etude.game.Cell;
import etude.game.Piece;
import etude.study.Shape;
import java.awt.geom.Point2D;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a board shows of a half-made move or shape.
 *
 * @param held the cell whose piece is chosen or being dragged
 * @param hovered the cell under the pointer or the keyboard cursor
 * @param kind the kind of piece to place, where there is a choice
 * @param ghosts the pieces that a click would put down
 * @param unfinishedShape the arrow or circle being drawn
 */
public record PointerState(
        @Nullable Cell held,
        @Nullable Point2D draggedTo,
        @Nullable Cell hovered,
        @Nullable Cell keyboardCursor,
        char kind,
        Map<Cell, Piece> ghosts,
        @Nullable Shape unfinishedShape) {
    static final PointerState NONE = new PointerState(null, null, null, null, ' ', Map.of(), null);
}
