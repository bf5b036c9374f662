package etude.ui.study;

import static org.assertj.core.api.Assertions.assertThat;

import etude.diagram.Orientation;
import etude.game.Cell;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.study.Notes;
import etude.study.Shape;
import etude.study.Study;
import etude.study.Trees;
import etude.ui.Journey;
import etude.ui.board.BoardView;
import etude.ui.tree.TreeView;
import etude.workspace.OpenStudy;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.List;
import org.assertj.swing.core.MouseButton;
import org.junit.jupiter.api.Test;

class BoardJourneyTest extends Journey {
    private List<String> lines() {
        return study(open -> Trees.lines(open.chapter().root()));
    }

    @Test
    void movesAreClickedTypedAndReplaced() {
        openStudy(Ataxx.GAME.start());
        clickCells("g1", "e3");
        press("M");
        robot.enterText("a2 a4\n");
        assertThat(study(OpenStudy::path)).hasToString("[g1e3, a2]");
        window.label("move.entry.problem").requireText("a4 is illegal: Red has no piece next to a4");

        press("ESCAPE");
        press("LEFT");
        menu("move.replace");
        clickCells("g1", "f2");
        assertThat(lines()).containsExactly("f2 a2");
    }

    @Test
    void keysAnnotateAndRearrangeButNotWhileACommentIsTyped() {
        Position start = Ataxx.GAME.start();
        act(() -> workspace().open(Study.of("", List.of(Trees.chapter(start, "f2 a2", "g2 b1")))));
        TreeView tree = find("tree", TreeView.class);
        robot.waitForIdle();
        Rectangle move = ask(() -> tree.boundsOf(Trees.path(start, "f2")).orElseThrow());
        robot.click(tree, new Point(move.x + 8, move.y + 8));
        press("DOWN");
        press("3");
        press("C");
        robot.enterText("f 1");
        press("ESCAPE");
        assertThat(study((OpenStudy open) -> open.node().notes()))
                .isEqualTo(Notes.NONE.withGlyphs(List.of(3)).withComment("f 1"));

        press("F");
        assertThat(ask(() -> studyScene().orientation())).isEqualTo(Orientation.STANDARD.flipped());
        press("menu UP");
        assertThat(lines()).containsExactly("g2 b1", "f2 a2");
        press("O");
        assertThat(ask(() -> tree.boundsOf(Trees.path(start, "f2")))).isEmpty();
        press("HOME");
        press("A");
        waitUntil("autoplay reaches the end", () -> workspace().study().path().length() == 2);
        press("DELETE");
        assertThat(lines()).containsExactly("g2", "f2 a2");
    }

    @Test
    void theWheelStepsAndARightClickDrawsOrErases() {
        openStudy(Ataxx.GAME.start(), "f2", "a2");
        BoardView board = find("board", BoardView.class);
        // With no display, the robot has no wheel.
        act(() -> board.dispatchEvent(new MouseWheelEvent(
                board, MouseEvent.MOUSE_WHEEL, 0, 0, 10, 10, 0, false, MouseWheelEvent.WHEEL_UNIT_SCROLL, 3, 1)));
        assertThat(study(OpenStudy::path)).hasToString("[f2]");

        Cell cell = Cell.of("d4");
        robot.click(board, ask(() -> board.pointOf(cell)), MouseButton.RIGHT_BUTTON, 1);
        assertThat(study(OpenStudy::node).notes().shapes()).containsExactly(new Shape(cell, cell, Shape.Brush.GREEN));
        robot.click(board, ask(() -> board.pointOf(cell)), MouseButton.RIGHT_BUTTON, 1);
        assertThat(study(OpenStudy::node).notes().shapes()).isEmpty();
    }

    @Test
    void coveringOnesOwnLastTypeIsPlayedWithAWarning() {
        openStudy(Tzaar.GAME.parse("ZRT../....../......./......../......../......../......./....../zrt.. w second"));
        clickCells("a2", "a1");
        assertThat(lines()).containsExactly("a2a1");
        assertThat(window.label("status.message").text()).contains("A2-A1 loses", "no Tzaars");
    }
}
