package etude.ui.board;

import etude.diagram.Layout;
import etude.diagram.Scene;
import etude.game.Cell;
import etude.game.Piece;
import etude.study.Shape;
import etude.text.Messages;
import java.awt.event.ActionEvent;
import java.awt.event.KeyEvent;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.swing.AbstractAction;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/**
 * The board's keys. Its cursor is hidden until Enter is pressed, since the arrow keys otherwise belong to the move tree;
 * a key that has no use here at the moment is left to the window.
 */
final class BoardKeys {
    private static final Map<String, Shape.Brush> BRUSHES = Map.of(
            "D", Shape.Brush.GREEN,
            "shift D", Shape.Brush.RED,
            "alt D", Shape.Brush.BLUE,
            "shift alt D", Shape.Brush.YELLOW);

    private final BoardView view;
    private final BoardInput state;

    BoardKeys(BoardView view, BoardInput state) {
        this.view = view;
        this.state = state;
        bind("ENTER", () -> true, this::enter);
        bind("SPACE", this::hasCursor, this::enter);
        bind("ESCAPE", () -> hasCursor() || state.inHand() != null, this::escape);
        bindStep("LEFT", -1, 0);
        bindStep("RIGHT", 1, 0);
        bindStep("UP", 0, -1);
        bindStep("DOWN", 0, 1);
        BRUSHES.forEach((key, brush) ->
                bind(key, () -> hasCursor() && state.editor == null && view.takesShapes(), () -> draw(brush)));
        bindEdit("DELETE", editor -> editor.erase(hovered(), true));
        bindEdit("BACK_SPACE", editor -> editor.erase(hovered(), true));
        bindEdit("typed +", editor -> editor.adjust(hovered(), 1));
        bindEdit("typed -", editor -> editor.adjust(hovered(), -1));
        for (int code = KeyEvent.VK_E; code <= KeyEvent.VK_Z; code++) {
            char kind = (char) code;
            String key = String.valueOf(kind);
            bind(key, () -> offers(kind), () -> view.setPlacementKind(kind));
            // Pointing at the board is enough, before any click has given it the focus.
            view.getInputMap(JComponent.WHEN_IN_FOCUSED_WINDOW).put(KeyStroke.getKeyStroke(key), key);
        }
    }

    void showCursor() {
        Layout layout = view.boardLayout();
        Cell first = layout.setup().cells().stream()
                .filter(state.gesture::canSelect)
                .findFirst()
                .orElse(layout.setup().cells().get(0));
        moveCursor(Objects.requireNonNullElse(state.inHand(), first));
    }

    private boolean hasCursor() {
        return state.keyboardCursor != null;
    }

    private Cell cursor() {
        return Objects.requireNonNull(state.keyboardCursor);
    }

    private Cell hovered() {
        return Objects.requireNonNull(state.hovered);
    }

    private boolean offers(char kind) {
        return state.hovered != null
                && state.gesture.kinds().size() > 1
                && state.gesture.kinds().contains(kind);
    }

    private void enter() {
        Cell cell = state.keyboardCursor;
        if (cell == null) {
            showCursor();
        } else {
            view.press(cell);
            view.release(cell);
        }
    }

    private void escape() {
        if (state.inHand() == null && state.unfinishedShape == null) {
            state.keyboardCursor = null;
            state.hovered = null;
        }
        state.cancel();
    }

    /** The first press begins a shape and the second ends it. */
    private void draw(Shape.Brush brush) {
        Shape unfinishedShape = state.unfinishedShape;
        state.unfinishedShape = unfinishedShape == null ? new Shape(cursor(), cursor(), brush) : null;
        if (unfinishedShape != null) {
            view.report(unfinishedShape);
        }
    }

    private void moveCursor(Cell cell) {
        state.keyboardCursor = cell;
        state.hovered = cell;
        if (state.unfinishedShape != null) {
            state.unfinishedShape = new Shape(state.unfinishedShape.from(), cell, state.unfinishedShape.brush());
        }
        Scene scene = view.scene();
        Piece piece = scene.setup().pieces().get(cell);
        String content = piece == null
                ? Messages.get("board.cell.empty", cell)
                : Messages.get("board.cell.occupied", cell, scene.painter().describe(piece));
        view.getAccessibleContext()
                .setAccessibleDescription(state.pointed(scene)
                        .map(label -> Messages.get("board.cell.withValue", content, label.move(), label.text()))
                        .orElse(content));
    }

    private void bindStep(String key, int right, int down) {
        bind(key, this::hasCursor, () -> moveCursor(view.boardLayout().step(cursor(), right, down)));
    }

    private void bindEdit(String key, Consumer<BoardEditor> edit) {
        bind(key, () -> state.editor != null && state.hovered != null, () -> edit.accept(state.editor));
    }

    private void bind(String key, BooleanSupplier applies, Runnable effect) {
        view.getInputMap().put(KeyStroke.getKeyStroke(key), key);
        view.getActionMap().put(key, new AbstractAction() {
            @Override
            public boolean accept(@Nullable Object sender) {
                return applies.getAsBoolean();
            }

            @Override
            public void actionPerformed(ActionEvent event) {
                effect.run();
                view.refresh();
            }
        });
    }
}
