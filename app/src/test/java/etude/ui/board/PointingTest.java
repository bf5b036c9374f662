package etude.ui.board;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestScenes;
import etude.diagram.AnalysisOverlay;
import etude.diagram.Legend;
import etude.diagram.MoveLabel;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import java.awt.Point;
import java.awt.event.ActionEvent;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;

class PointingTest {
    private final Position start = Ataxx.GAME.start();
    private final BoardView view = new BoardView(TestScenes.playable(start)
            .withOverlay(AnalysisOverlay.ofValues(
                    Stream.of("b6", "a7c5", "a7a5", "g1e1")
                            .map(move -> new MoveLabel(start.parseMove(move), "50", MoveLabel.Tier.GOOD, false))
                            .toList(),
                    Legend.NONE)));
    private final List<String> heard = new ArrayList<>();

    PointingTest() {
        view.setSize(500, 500);
        view.onPoint(move -> {
            heard.add(move.map(Move::text).orElse("none"));
            move.ifPresent(pointed ->
                    view.setScene(view.scene().withPreview(Line.at(start).then(pointed))));
        });
    }

    private void mouse(int id, String cell) {
        Point at = view.pointOf(Cell.of(cell));
        view.dispatchEvent(new MouseEvent(view, id, 0, 0, at.x, at.y, 1, false, MouseEvent.BUTTON1));
    }

    private void keys(String... keys) {
        List.of(keys).forEach(key -> view.getActionMap().get(key).actionPerformed(new ActionEvent(view, 0, key)));
    }

    @Test
    void thePointerReportsEachLabelOnceAndLeavingIt() throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            List.of("b6", "b6", "c5", "a7").forEach(cell -> mouse(MouseEvent.MOUSE_MOVED, cell));
            mouse(MouseEvent.MOUSE_PRESSED, "a7");
            mouse(MouseEvent.MOUSE_RELEASED, "a7");
            mouse(MouseEvent.MOUSE_MOVED, "a5");
            mouse(MouseEvent.MOUSE_EXITED, "a5");
        });

        assertThat(heard).containsExactly("b6", "none", "a7c5", "none", "a7a5", "none");
    }

    @Test
    void soDoesTheKeyboardCursorUntilItIsDismissed() throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            keys("ENTER");
            IntStream.range(0, 6).forEach(step -> keys("UP", "LEFT"));
            heard.clear();
            keys("ENTER", "DOWN", "DOWN");
            keys("ESCAPE", "ESCAPE");
        });

        assertThat(heard).containsExactly("none", "a6", "a7a5", "none");
    }
}
