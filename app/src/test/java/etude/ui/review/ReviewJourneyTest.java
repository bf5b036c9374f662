package etude.ui.review;

import static org.assertj.core.api.Assertions.assertThat;

import etude.games.ataxx.rules.Ataxx;
import etude.study.Chapter;
import etude.ui.Journey;
import etude.workspace.OpenStudy;
import java.awt.Point;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import org.junit.jupiter.api.Test;

class ReviewJourneyTest extends Journey {
    @Test
    void reviewsGoesToTheBlunderTriesAgainAndUndoes() {
        openStudy(Ataxx.GAME.parse("7/7/7/7/7/7/xo5 x"), "a1a3", "a2");
        Chapter recorded = study(OpenStudy::chapter);
        menu("review.effort.deep");
        click("review.run");
        ChanceGraph graph = find("review.graph", ChanceGraph.class);
        assertThat(ask(find("review.accuracy.o", JLabel.class)::getText)).isEqualTo("100%");

        robot.click(graph, new Point(ask(graph::getWidth) - 2, 10));
        waitUntil(
                "the cursor is at the end", () -> workspace().study().position().isOver());
        press("shift N");
        assertThat(ask(find("review.message", JLabel.class)::getText)).isEqualTo("1. a1-a3 · Blunder (won → lost)");

        Chapter reviewed = study(OpenStudy::chapter);
        click("review.retry");
        JTextArea advice = find("play.advice", JTextArea.class);
        assertThat(window.textBox("play.advice").text()).contains("Find something better for Red");
        clickCells("a1", "b2");
        waitUntil("the try is judged", () -> advice.getText().startsWith("Well found"));
        press("ESCAPE");
        assertThat(study(OpenStudy::chapter)).isEqualTo(reviewed);

        menu("edit.undo");
        assertThat(study(OpenStudy::chapter)).isEqualTo(recorded);
        assertThat(ask(graph::isShowing)).isFalse();
    }
}
