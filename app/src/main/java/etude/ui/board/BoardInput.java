package etude.ui.board;

import etude.diagram.MoveLabel;
import etude.diagram.PointerState;
import etude.diagram.Scene;
import etude.game.Cell;
import etude.game.Move;
import etude.game.Piece;
import etude.study.Shape;
import java.awt.geom.Point2D;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns clicks, drags and keys into moves and shapes, and keeps the one that is half made. */
final class BoardInput {
    Gesture gesture;

    @Nullable
    BoardEditor editor;

    /** The kind of piece to place, where there is a choice. */
    char kind;

    /** The cell under the pointer or the keyboard cursor. */
    @Nullable
    Cell hovered;

    @Nullable
    Cell keyboardCursor;

    /** The piece that an editor has picked up. */
    @Nullable
    Cell lifted;

    /** Where the piece in hand has been dragged to. */
    @Nullable
    Point2D draggedTo;

    /** The arrow or circle being drawn. */
    @Nullable
    Shape unfinishedShape;

    BoardInput(Scene scene) {
        gesture = new Gesture(scene);
    }

    /** The cell whose piece is selected or being dragged. */
    @Nullable
    Cell inHand() {
        return editor == null ? gesture.selected() : lifted;
    }

    void cancel() {
        gesture.cancel();
        lifted = null;
        draggedTo = null;
        unfinishedShape = null;
    }

    /** Whether a press on the hovered cell would do anything. */
    boolean isClickable() {
        return hovered != null
                && (editor != null || gesture.moveAt(hovered, kind).isPresent() || gesture.canSelect(hovered));
    }

    /** The move whose label the hovered cell bears. */
    Optional<MoveLabel> pointed(Scene scene) {
        return hovered == null || editor != null || unfinishedShape != null
                ? Optional.empty()
                : Optional.ofNullable(scene.labelsShown(inHand(), kind).get(hovered));
    }

    /** The move whose label is pointed at or, where there is none, the move that a press would make. */
    Optional<Move> pointedMove(Scene scene) {
        if (hovered == null || editor != null || unfinishedShape != null) {
            return Optional.empty();
        }
        Optional<Move> pressed = gesture.moveAt(hovered, kind);
        return pointed(scene).map(MoveLabel::move).or(() -> pressed);
    }

    PointerState pointerState(Scene scene) {
        Map<Cell, Piece> ghosts =
                hovered == null || inHand() != null || unfinishedShape != null ? Map.of() : ghosts(scene, hovered);
        return new PointerState(inHand(), draggedTo, hovered, keyboardCursor, kind, ghosts, unfinishedShape);
    }

    private Map<Cell, Piece> ghosts(Scene scene, Cell cell) {
        return editor != null
                ? editor.preview(cell)
                : scene.addition(cell, kind)
                        .map(move -> Map.of(cell, scene.added(move)))
                        .orElse(Map.of());
    }
}
