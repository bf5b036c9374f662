package etude.ui.board;

import static java.awt.event.InputEvent.BUTTON1_DOWN_MASK;
import static java.awt.event.InputEvent.CTRL_DOWN_MASK;
import static java.awt.event.InputEvent.SHIFT_DOWN_MASK;
import static org.assertj.core.api.Assertions.assertThat;

import etude.TestScenes;
import etude.game.Cell;
import etude.games.ataxx.rules.Ataxx;
import etude.study.Shape;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;

class BoardMouseTest {
    private final BoardView view = new BoardView(TestScenes.playable(Ataxx.GAME.start()));
    private final List<Object> reported = new ArrayList<>();

    BoardMouseTest() {
        view.setSize(500, 500);
        view.onMove(move -> reported.add(move.text()));
        view.onShape(reported::add);
    }

    /** The keys are let go right after the press. macOS marks a press with Ctrl as a popup trigger. */
    private void leftDrag(String from, String to, int keys, boolean popupTrigger) throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            send(MouseEvent.MOUSE_PRESSED, from, BUTTON1_DOWN_MASK | keys, popupTrigger);
            send(MouseEvent.MOUSE_DRAGGED, to, BUTTON1_DOWN_MASK, false);
            send(MouseEvent.MOUSE_RELEASED, to, 0, false);
        });
    }

    private void send(int id, String cell, int modifiers, boolean popupTrigger) {
        Point at = view.pointOf(Cell.of(cell));
        view.dispatchEvent(new MouseEvent(view, id, 0, modifiers, at.x, at.y, 1, popupTrigger, MouseEvent.BUTTON1));
    }

    @Test
    void theControlClickOfMacOsDrawsAsARightClickDoesAndPlaysNothing() throws Exception {
        leftDrag("b6", "b6", CTRL_DOWN_MASK, true);
        leftDrag("a7", "c5", CTRL_DOWN_MASK | SHIFT_DOWN_MASK, true);
        leftDrag("a7", "c5", 0, false);

        assertThat(reported)
                .containsExactly(
                        new Shape(Cell.of("b6"), Cell.of("b6"), Shape.Brush.GREEN),
                        new Shape(Cell.of("a7"), Cell.of("c5"), Shape.Brush.RED),
                        "a7c5");
    }
}
