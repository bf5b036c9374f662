package etude.ui.review;

import static org.assertj.core.api.Assertions.assertThat;

import etude.diagram.MoveArrow;
import etude.diagram.Scene;
import etude.game.Verdict;
import etude.games.ataxx.rules.Ataxx;
import etude.study.Chapter;
import etude.study.Evaluation;
import etude.study.Notes;
import etude.study.Study;
import etude.study.Trees;
import etude.ui.Journey;
import etude.ui.board.BoardView;
import etude.ui.explain.FlowText;
import etude.workspace.OpenStudy;
import java.awt.Point;
import java.util.List;
import javax.swing.AbstractButton;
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
        ReviewGraph graph = find("review.graph", ReviewGraph.class);
        assertThat(ask(find("review.accuracy.o", JLabel.class)::getText)).isEqualTo("100%");

        robot.click(graph, new Point(ask(graph::getWidth) - 2, 10));
        waitUntil(
                "the cursor is at the end", () -> workspace().study().position().isOver());
        press("shift N");
        assertThat(ask(find("why.title", JLabel.class)::getText)).isEqualTo("1. a1-a3??");
        Scene shown = ask(find("board", BoardView.class)::scene);
        assertThat(shown.setup()).isEqualTo(recorded.start().setup());
        assertThat(shown.arrows())
                .map(MoveArrow::role)
                .containsExactly(MoveArrow.Role.PLAYED, MoveArrow.Role.REFUTATION, MoveArrow.Role.BETTER);
        assertThat(ask(find("review.point.1", AbstractButton.class)::getText)).contains("won → lost");
        FlowText<?> onPage = find("review.reason.1", FlowText.class);
        FlowText<?> onCard = find("explanation.reason.1", FlowText.class);
        assertThat(ask(onPage::text)).contains("Blue").isEqualTo(ask(onCard::text));

        Chapter reviewed = study(OpenStudy::chapter);
        click("practice.mistakes");
        find("practice.task", JTextArea.class);
        assertThat(window.textBox("practice.task").text()).contains("Find something better for Red");
        clickCells("a1", "b2");
        JLabel verdict = find("practice.verdict", JLabel.class);
        waitUntil("the try is judged", () -> verdict.getText().equals("Well found"));
        press("ESCAPE");
        assertThat(study(OpenStudy::chapter)).isEqualTo(reviewed);

        menu("edit.undo");
        assertThat(study(OpenStudy::chapter)).isEqualTo(recorded);
        assertThat(ask(graph::isShowing)).isFalse();
    }

    @Test
    void aStoredReviewWithoutLinesOpensAtItsTurningPointAndIsExplained() {
        Chapter game = Trees.chapter(Ataxx.GAME.parse("7/7/7/7/7/7/xo5 x"), "a1a3");
        game = game.withRoot(
                game.root().withNotes(Notes.NONE.withEvaluation(new Evaluation(1, Verdict.win(1, true), 1))));
        Chapter reviewed = Trees.annotated(
                game, "a1a3", notes -> notes.withEvaluation(new Evaluation(0, Verdict.win(1, true), 1)));
        act(() -> workspace().open(Study.of("", List.of(reviewed))));

        assertThat(ask(find("review.reason.1", FlowText.class)::text)).contains("Red");
        click("review.point.1");
        assertThat(ask(find("explanation.summary", FlowText.class)::text)).contains("Red loses in 1");
        press("RIGHT");
        assertThat(ask(find("board", BoardView.class)::scene).setup())
                .isEqualTo(study(OpenStudy::position).setup());
    }
}
