package etude.ui.board;

import static etude.diagram.Figures.circle;
import static etude.diagram.Figures.translucent;

import etude.diagram.BoardTheme;
import etude.diagram.Figures;
import etude.diagram.GamePainter;
import etude.diagram.Layout;
import etude.diagram.Scene;
import etude.diagram.ScenePainter;
import etude.diagram.Sprite;
import etude.diagram.Surface;
import etude.game.Cell;
import etude.game.Move;
import etude.game.Piece;
import etude.study.Shape;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the user is in the middle of doing on the board, and how that looks. The mouse and the keys both drive it. */
final class Interaction {
    private static final double GHOST = 0.4;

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
    Shape sketch;

    Interaction(Scene scene) {
        gesture = new Gesture(scene);
    }

    /** The cell whose piece is selected or being dragged. */
    @Nullable
    Cell inHand() {
        return editor == null ? gesture.selected() : lifted;
    }

    void letGo() {
        gesture.cancel();
        lifted = null;
        draggedTo = null;
        sketch = null;
    }

    /** Whether a press on the hovered cell would do anything. */
    boolean isInviting() {
        return hovered != null
                && (editor != null || gesture.moveAt(hovered, kind).isPresent() || gesture.canSelect(hovered));
    }

    void paintUnderPieces(Surface surface, Layout layout, BoardTheme theme) {
        Cell held = inHand();
        if (held == null) {
            return;
        }
        surface.fill(layout.painter().highlight(layout.centre(held)), translucent(theme.target(), 0.6));
        if (hovered != null && (editor != null || gesture.movesFrom(held).containsKey(hovered))) {
            surface.fill(layout.painter().highlight(layout.centre(hovered)), translucent(theme.target(), 0.35));
        }
    }

    /** The board's pieces, with the one being dragged left faintly behind. */
    List<Sprite> lift(List<Sprite> sprites, Layout layout) {
        Cell held = inHand();
        if (held == null || draggedTo == null) {
            return sprites;
        }
        return sprites.stream()
                .map(sprite -> sprite.at().equals(layout.centre(held)) ? sprite.faded(GHOST) : sprite)
                .toList();
    }

    void paintOverPieces(Surface surface, ScenePainter painter, Scene scene, Layout layout, BoardTheme theme) {
        Cell held = inHand();
        if (held != null) {
            gesture.movesFrom(held).forEach((cell, move) -> {
                Point2D centre = layout.centre(cell);
                if (scene.losingMoves().contains(move)) {
                    surface.stroke(circle(centre, 0.45), ScenePainter.DANGER, 0.08);
                    painter.paintBadge(Figures.shifted(centre, 0.3, -0.3), 0.18, ScenePainter.DANGER, "!");
                } else {
                    paintTarget(surface, centre, scene, move, theme);
                }
            });
        } else if (hovered != null && sketch == null) {
            ghosts(scene, hovered)
                    .forEach((cell, piece) ->
                            Sprite.of(piece, layout.centre(cell)).faded(GHOST).paint(surface, layout.painter(), theme));
        }
        if (sketch != null) {
            painter.paintShape(sketch);
        }
        paintHoveredName(surface, layout, theme);
        if (keyboardCursor != null) {
            java.awt.Shape cursor = layout.painter().highlight(layout.centre(keyboardCursor));
            surface.stroke(cursor, Color.BLACK, 0.09);
            surface.stroke(cursor, Color.WHITE, 0.045);
        }
    }

    void paintDragged(Surface surface, Layout layout, BoardTheme theme) {
        Cell held = inHand();
        Piece piece = held == null ? null : layout.setup().pieces().get(held);
        if (piece != null && draggedTo != null) {
            Sprite.of(piece, draggedTo).scaled(1.1, 1.1).paint(surface, layout.painter(), theme);
        }
    }

    /** In the corner that a hexagon leaves free, since its rows are hard to count. */
    private void paintHoveredName(Surface surface, Layout layout, BoardTheme theme) {
        Point2D corner = new Point2D.Double(
                layout.bounds().getMinX() + 0.5, layout.bounds().getMaxY() - 0.5);
        if (hovered != null && !layout.outline().contains(corner)) {
            surface.text(layout.painter().nameOf(hovered), corner.getX(), corner.getY(), 0.32, theme.label());
        }
    }

    /** A dot for a clone, a small ring for a jump, a ring round a capture and a broken one round a stacking. */
    private static void paintTarget(Surface surface, Point2D centre, Scene scene, Move move, BoardTheme theme) {
        Piece occupant = scene.setup().pieces().get(move.to());
        if (occupant != null) {
            boolean own = occupant.side() == scene.setup().sideToMove();
            surface.stroke(own ? Figures.brokenRing(centre, 0.455, 8) : circle(centre, 0.455), theme.target(), 0.075);
        } else if (move.from() == null) {
            surface.fill(circle(centre, 0.14), translucent(theme.target(), 0.8));
        } else {
            surface.stroke(circle(centre, 0.115), translucent(theme.target(), 0.8), 0.045);
        }
    }

    private Map<Cell, Piece> ghosts(Scene scene, Cell cell) {
        if (editor != null) {
            return editor.preview(cell);
        }
        Optional<Move> addition = gesture.addition(cell, kind);
        GamePainter game = scene.painter();
        return addition.map(move -> Map.of(cell, game.added(move, scene.setup().sideToMove())))
                .orElse(Map.of());
    }
}
