package etude.ui.board;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Cell;
import etude.games.ataxx.rules.Ataxx;
import etude.study.Shape;
import etude.ui.Journey;
import etude.workspace.OpenStudy;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.JLabel;
import org.assertj.swing.core.MouseButton;
import org.junit.jupiter.api.Test;

class BoardInputJourneyTest extends Journey {
    private void drag(MouseButton button, String from, String to) {
        BoardView board = find("board", BoardView.class);
        robot.pressMouse(board, ask(() -> board.pointOf(Cell.of(from))), button);
        robot.moveMouse(board, ask(() -> board.pointOf(Cell.of(to))));
        robot.releaseMouse(button);
        robot.waitForIdle();
    }

    private void pressAll(String... keys) {
        List.of(keys).forEach(this::press);
    }

    @Test
    void dragsDrawsAndMovesByKeyboard() {
        openStudy(Ataxx.GAME.start());
        drag(MouseButton.LEFT_BUTTON, "a7", "c5");
        pressAll("ENTER", "ENTER", "UP", "UP", "RIGHT", "SPACE", "D", "UP", "D", "ESCAPE");
        drag(MouseButton.RIGHT_BUTTON, "d4", "d4");
        robot.pressKey(KeyEvent.VK_SHIFT);
        drag(MouseButton.RIGHT_BUTTON, "g1", "e3");
        robot.releaseKey(KeyEvent.VK_SHIFT);

        assertThat(study(OpenStudy::path).moves()).extracting(Object::toString).containsExactly("a7c5", "a1b3");
        assertThat(study(OpenStudy::node).notes().shapes())
                .containsExactly(
                        new Shape(Cell.of("b3"), Cell.of("b4"), Shape.Brush.GREEN),
                        new Shape(Cell.of("d4"), Cell.of("d4"), Shape.Brush.GREEN),
                        new Shape(Cell.of("g1"), Cell.of("e3"), Shape.Brush.RED));
    }

    @Test
    void warnsOfTheLastOfATypeAndPasses() {
        openStudy(
                TestGames.GAMES.parse("ZRRTt/....../......./......../......../......../......./....../zrtt. w second"));
        assertThat(ask(find("count.w.Z", JLabel.class)::getText)).isEqualTo("1!");
        assertThat(ask(find("count.w.R", JLabel.class)::getText)).isEqualTo("2");
        window.label("status").requireText("White: capture, stack or pass");

        click("move.pass");
        window.label("status").requireText("Black: capture");
        window.button("move.pass").requireDisabled();
    }
}
