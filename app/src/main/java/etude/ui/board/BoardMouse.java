package etude.ui.board;

import etude.diagram.Layout;
import etude.game.Cell;
import etude.study.Shape;
import etude.ui.widget.Click;
import java.awt.Cursor;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The board's mouse: the left button moves or paints, the right one draws or erases, and the wheel steps. */
final class BoardMouse extends MouseAdapter {
    /** In pixels: a shorter drag counts as a click. */
    private static final int DRAG_THRESHOLD = 4;

    private final BoardView view;
    private final BoardInput state;
    private Point pressedAt = new Point();
    private Point strokeEnd = new Point();
    private Click pressed = Click.OTHER;
    private boolean painting;

    /** Touchpads turn the wheel by fractions. */
    private double wheel;

    BoardMouse(BoardView view, BoardInput state) {
        this.view = view;
        this.state = state;
    }

    /** As on Lichess: Shift or Ctrl for red, Alt for blue, and both for yellow. */
    private static Shape.Brush brush(MouseEvent event) {
        boolean first = event.isShiftDown() || Click.hasControlModifier(event);
        if (event.isAltDown() || event.isAltGraphDown()) {
            return first ? Shape.Brush.YELLOW : Shape.Brush.BLUE;
        }
        return first ? Shape.Brush.RED : Shape.Brush.GREEN;
    }

    @Override
    public void mousePressed(MouseEvent event) {
        view.requestFocusInWindow();
        state.keyboardCursor = null;
        pressed = Click.of(event);
        pressedAt = event.getPoint();
        strokeEnd = pressedAt;
        Cell cell = hover(event);
        BoardEditor editor = state.editor;
        if (cell == null || pressed == Click.OTHER) {
            state.cancel();
        } else if (pressed == Click.PRIMARY) {
            painting = editor != null && state.lifted == null && !editor.picksUp(cell);
            view.press(cell);
        } else if (state.inHand() != null) {
            state.cancel();
        } else if (editor != null) {
            painting = true;
            editor.erase(cell, true);
        } else if (view.takesShapes()) {
            state.unfinishedShape = new Shape(cell, cell, brush(event));
        }
        view.refresh();
    }

    @Override
    public void mouseDragged(MouseEvent event) {

        Cell cell = hover(event);
        BoardEditor editor = state.editor;
        Shape unfinishedShape = state.unfinishedShape;
        if (unfinishedShape != null) {
            state.unfinishedShape =
                    cell == null ? unfinishedShape : new Shape(unfinishedShape.from(), cell, unfinishedShape.brush());
        } else if (state.inHand() != null) {
            if (state.draggedTo != null || pressedAt.distance(event.getPoint()) > DRAG_THRESHOLD) {
                state.draggedTo = view.toCells(event.getPoint());
            }
        } else if (painting && editor != null) {
            continueStroke(editor, event);
        }
        view.refresh();
    }

    /** A quick drag crosses several cells between two events, and all of them are painted. */
    private void continueStroke(BoardEditor editor, MouseEvent event) {
        Layout layout = view.boardLayout();
        for (Cell cell : layout.cellsAlong(view.toCells(strokeEnd), view.toCells(event.getPoint()))) {
            if (pressed == Click.PRIMARY) {
                editor.paint(cell, false);
            } else {
                editor.erase(cell, false);
            }
        }
        strokeEnd = event.getPoint();
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        Cell cell = hover(event);
        Shape unfinishedShape = state.unfinishedShape;
        state.unfinishedShape = null;
        painting = false;
        if (unfinishedShape != null && cell != null) {
            view.report(new Shape(unfinishedShape.from(), cell, unfinishedShape.brush()));
        } else if (pressed == Click.PRIMARY) {
            view.release(cell);
        }
        view.refresh();
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        hover(event);
    }

    @Override
    public void mouseExited(MouseEvent event) {
        state.hovered = state.keyboardCursor;
        view.refresh();
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        wheel += event.getPreciseWheelRotation();
        int steps = (int) wheel;
        wheel -= steps;
        Cell cell = hover(event);
        if (steps == 0) {
            return;
        }
        if (state.editor == null) {
            view.reportWheel(steps);
        } else if (cell != null) {
            state.editor.adjust(cell, -steps);
        }
    }

    private @Nullable Cell hover(MouseEvent event) {
        Cell cell = view.cellAt(event.getPoint()).orElse(null);
        if (!Objects.equals(cell, state.hovered)) {
            state.hovered = cell;
            view.refresh();
        }
        view.setCursor(state.isClickable() ? Cursor.getPredefinedCursor(Cursor.HAND_CURSOR) : null);
        return cell;
    }
}
