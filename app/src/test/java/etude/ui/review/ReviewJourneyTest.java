package etude.ui.review;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.analysis.review.ReviewEffort;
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
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import javax.swing.UIManager;
import org.assertj.swing.core.matcher.JLabelMatcher;
import org.junit.jupiter.api.Test;

class ReviewJourneyTest extends Journey {
    @Test
    void reviewsGoesToTheBlunderTriesAgainAndUndoes() {
        openStudy(Ataxx.GAME.parse("7/7/7/7/7/7/xo5 x"), "a1a3", "a2");
        Chapter recorded = study(OpenStudy::chapter);
        menu("solver.settings");
        JComboBox<?> effort = find("solver.reviewEffort", JComboBox.class);
        act(() -> effort.setSelectedItem(ReviewEffort.DEEP));
        answer("OK");
        click("review.run");
        ReviewGraph graph = find("review.graph", ReviewGraph.class);
        assertThat(ask(find("review.accuracy.o", JLabel.class)::getText)).isEqualTo("100%");

        robot.click(graph, new Point(ask(graph::getWidth) - 2, 10));
        waitUntil(
                "the cursor is at the end", () -> workspace().study().position().isOver());
        press("shift N");
        find("explanation.summary", FlowText.class);
        assertThat(ask(find("why.title", JLabel.class)::getText)).isEqualTo("1. a1-a3??");
        Scene shown = ask(find("board", BoardView.class)::scene);
        assertThat(shown.setup()).isEqualTo(recorded.start().setup());
        assertThat(shown.arrows())
                .map(MoveArrow::role)
                .containsExactly(MoveArrow.Role.PLAYED, MoveArrow.Role.REFUTATION, MoveArrow.Role.BETTER);
        FlowText<?> idea = find("explanation.idea.1", FlowText.class);
        JLabel onPage = find("review.point.1.idea", JLabel.class);
        waitUntil("the page names the same idea", () -> onPage.getText().equals("Red · " + idea.text()));
        assertThat(ask(find("review.point.1.change", JLabel.class)::getText)).isEqualTo("won → lost");
        Chapter reviewed = study(OpenStudy::chapter);
        click("practice.mistakes");
        find("practice.task", JTextArea.class);
        assertThat(window.textBox("practice.task").text()).contains("Find something better for Red");
        clickCells("a1", "b2");
        JLabel verdict = find("practice.headline", JLabel.class);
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

        click("review.point.1");
        assertThat(ask(find("explanation.summary", FlowText.class)::text)).contains("Red loses in 1");
        press("RIGHT");
        assertThat(ask(find("board", BoardView.class)::scene).setup())
                .isEqualTo(study(OpenStudy::position).setup());
        assertThat(ask(() -> command("why.close").isEnabled()))
                .as("the words go with their board")
                .isFalse();
    }

    @Test
    void steppingOntoAnErrorExplainsItBeforeItsOwnBoardUnlessALayerIsChosen() {
        Chapter game = openSwingingGame();
        BoardView board = find("board", BoardView.class);

        press("RIGHT");
        assertThat(ask(find("why.title", JLabel.class)::getText)).startsWith("1. b4");
        assertThat(ask(board::scene).setup()).isEqualTo(game.start().setup());

        press("G");
        press("RIGHT");
        assertThat(ask(board::scene).setup())
                .isEqualTo(study(OpenStudy::position).setup());
        assertThat(ask(() -> command("why.close").isEnabled())).isFalse();
    }

    @Test
    void inASmallWindowTheBoardAndTheGraphHaveRoomAndNothingIsCutOff() {
        resize(1100, 700);
        openSwingingGame();
        click("review.point.3");
        JComponent card = find("why", JComponent.class);
        robot.waitForIdle();

        assertShowsWhole("review.point.1", "review.point.2", "review.point.3");
        assertThat(ask(card::getHeight)).isGreaterThan(350);
        JComponent graph = find("review.graph", ReviewGraph.class);
        assertThat(ask(graph::getWidth)).isGreaterThan(500);
        assertThat(ask(find("board", BoardView.class)::drawnHeight)).isGreaterThan(375);

        int usual = ask(card::getWidth);
        resize(900, 560);
        assertShowsWhole("review.strip", "solver.headline", "go.end", "board");
        resize(1100, 700);
        assertThat(ask(card::getWidth)).as("the side column grows back").isEqualTo(usual);
    }

    @Test
    void onlyTheGameThatIsBeingReviewedSaysSo() {
        openStudy(Ataxx.GAME.start(), "f2");
        JTextArea message = robot.finder().findByName("review.message", JTextArea.class, false);
        // All in one event, during which the review cannot end.
        act(() -> {
            command("review.run").run();
            assertThat(message.getText()).isEqualTo("A review is under way.");
            workspace().open(Study.of("", List.of(Chapter.of("Empty", Ataxx.GAME.start()))));
            assertThat(message.getText()).isEqualTo("This chapter has no game to review.");
            workspace().open(Study.of("", List.of(Trees.chapter(Ataxx.GAME.start(), "b6"))));
            assertThat(message.getText()).startsWith("Another game is being reviewed.");
        });
    }

    @Test
    void theFirstReviewAfterAChangeOfThemeHasThatTheme() {
        menu("view.dark");
        openSwingingGame();
        JLabel heading = robot.finder().find(JLabelMatcher.withText("Turning points"));
        assertThat(ask(heading::getForeground)).isEqualTo(UIManager.getColor("Label.foreground"));
    }

    /** Its stored review calls each of its four moves a blunder. */
    private Chapter openSwingingGame() {
        Chapter game = Trees.chapter(TestGames.GAMES.parse("x2o/4/4/o2x x"), "b4 d3 c1 a2");
        game = game.withRoot(game.root().withNotes(Notes.NONE.withEvaluation(new Evaluation(0.8, Verdict.UNKNOWN, 1))));
        List<String> lines = List.of("b4", "b4 d3", "b4 d3 c1", "b4 d3 c1 a2");
        for (String line : lines) {
            Evaluation swung = new Evaluation(lines.indexOf(line) % 2 == 0 ? 0.2 : 0.8, Verdict.UNKNOWN, 1);
            game = Trees.annotated(game, line, notes -> notes.withEvaluation(swung));
        }
        Chapter reviewed = game;
        act(() -> workspace().open(Study.of("", List.of(reviewed))));
        find("review.graph", ReviewGraph.class);
        return reviewed;
    }
}
