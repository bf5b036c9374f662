package etude.ui.board;

import etude.game.Cell;
import etude.game.Piece;
import etude.study.Shape;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;

/**
 * The keyboard cursor. It is hidden until Enter is pressed on the board, since the arrow keys otherwise belong to the
 * move tree.
 */
final class BoardKeys extends KeyAdapter {
    private final BoardView view;
    private final Interaction state;

    /** Whether the key now down was taken, so that its character is nobody else's either. */
    private boolean taken;

    BoardKeys(BoardView view, Interaction state) {
        this.view = view;
        this.state = state;
    }

    void showCursor() {
        Layout layout = view.boardLayout();
        Cell start = layout.centres().keySet().stream()
                .filter(cell -> cell.equals(state.inHand()))
                .findFirst()
                .or(() -> layout.centres().keySet().stream()
                        .filter(state.gesture::canSelect)
                        .findFirst())
                .orElse(layout.setup().cells().get(0));
        moveCursor(start);
    }

    @Override
    public void keyPressed(KeyEvent event) {
        Cell cursor = state.keyboardCursor;
        taken = cursor == null ? handleWithoutCursor(event) : handleAtCursor(event, cursor);
        if (taken) {
            event.consume();
            view.repaint();
        }
    }

    @Override
    public void keyTyped(KeyEvent event) {
        if (taken) {
            event.consume();
        }
    }

    private boolean handleWithoutCursor(KeyEvent event) {
        if (event.getKeyCode() == KeyEvent.VK_ENTER && event.getModifiersEx() == 0) {
            showCursor();
            return true;
        }
        if (event.getKeyCode() == KeyEvent.VK_ESCAPE && state.inHand() != null) {
            state.letGo();
            return true;
        }
        return state.hovered != null && handleCharacter(event, state.hovered);
    }

    private boolean handleAtCursor(KeyEvent event, Cell cursor) {
        Layout layout = view.boardLayout();
        switch (event.getKeyCode()) {
            case KeyEvent.VK_LEFT -> moveCursor(layout.step(cursor, -1, 0));
            case KeyEvent.VK_RIGHT -> moveCursor(layout.step(cursor, 1, 0));
            case KeyEvent.VK_UP -> moveCursor(layout.step(cursor, 0, -1));
            case KeyEvent.VK_DOWN -> moveCursor(layout.step(cursor, 0, 1));
            case KeyEvent.VK_ENTER, KeyEvent.VK_SPACE -> {
                view.press(cursor);
                view.release(cursor);
            }
            case KeyEvent.VK_ESCAPE -> escape();
            case KeyEvent.VK_D -> {
                return draw(cursor, BoardMouse.brush(event));
            }
            default -> {
                return handleCharacter(event, cursor);
            }
        }
        return true;
    }

    /** The keys that act on the cell under the pointer as well as on the one under the cursor. */
    private boolean handleCharacter(KeyEvent event, Cell cell) {
        if (event.isControlDown() || event.isAltDown() || event.isMetaDown()) {
            return false;
        }
        char key = Character.toUpperCase(event.getKeyChar());
        BoardEditor editor = state.editor;
        if (editor == null) {
            boolean choice =
                    state.gesture.kinds().size() > 1 && state.gesture.kinds().contains(key);
            if (choice) {
                view.setPlacementKind(key);
            }
            return choice;
        }
        switch (key) {
            case KeyEvent.VK_DELETE, KeyEvent.VK_BACK_SPACE -> editor.erase(cell, true);
            case '+', '=' -> editor.adjust(cell, 1);
            case '-' -> editor.adjust(cell, -1);
            default -> {
                return false;
            }
        }
        return true;
    }

    /** The first press begins a shape and the second ends it. */
    private boolean draw(Cell cursor, Shape.Brush brush) {
        if (state.editor != null || !view.takesShapes()) {
            return false;
        }
        Shape sketch = state.sketch;
        state.sketch = sketch == null ? new Shape(cursor, cursor, brush) : null;
        if (sketch != null) {
            view.report(sketch);
        }
        return true;
    }

    private void escape() {
        if (state.inHand() == null && state.sketch == null) {
            state.keyboardCursor = null;
            state.hovered = null;
        }
        state.letGo();
    }

    private void moveCursor(Cell cell) {
        state.keyboardCursor = cell;
        state.hovered = cell;
        if (state.sketch != null) {
            state.sketch = new Shape(state.sketch.from(), cell, state.sketch.brush());
        }
        Layout layout = view.boardLayout();
        Piece piece = layout.setup().pieces().get(cell);
        view.getAccessibleContext()
                .setAccessibleDescription(cell + ": "
                        + (piece == null ? "empty" : layout.painter().describe(piece)));
    }
}
