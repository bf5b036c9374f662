package etude.ui.compose;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.diagram.Scene;
import etude.game.Move;
import etude.game.Position;
import etude.puzzle.Fixtures;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSource;
import etude.puzzle.verify.PuzzleVerifier;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.PuzzleSpec.Goal;
import etude.study.Study;
import etude.ui.Journey;
import etude.ui.board.BoardView;
import etude.workspace.OpenStudy;
import java.util.List;
import java.util.Map;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JTextArea;
import org.junit.jupiter.api.Test;

class ComposeJourneyTest extends Journey {
    @Test
    void composesAPuzzleAndSeesWhyAnotherGoalIsUnsound() {
        openStudy(TestGames.GAMES.parse(Fixtures.ATAXX_WIN_IN_2));
        menu("puzzles.make");
        JLabel verdict = find("compose.verdict", JLabel.class);
        waitUntil("it is proven", () -> verdict.getText().equals("Proven sound"));

        window.spinner("compose.turns").increment();
        waitUntil("a win in 3 is unsound", () -> verdict.getText().equals("Unsound"));
        click("compose.keep");
        assertThat(answer("Cancel")).contains("unsound");
        window.list("compose.findings").clickItem(1);
        waitUntil("the shorter win is on the board", () -> !scene().lastMoves().isEmpty());
        window.spinner("compose.turns").decrement();
        waitUntil("it is proven again", () -> verdict.getText().equals("Proven sound"));
        window.textBox("compose.title").setText("<html>Corner");
        window.textBox("compose.hints").setText("Look up\n\nClone");
        click("compose.keep");

        Puzzle made = new Puzzle(study(OpenStudy::chapter));
        assertThat(made.chapter().name()).isEqualTo("<html>Corner");
        assertThat(made.shortGoal()).isEqualTo("Win in 2");
        assertThat(made.spec().hints()).containsExactly("Look up", "Clone");
    }

    @Test
    void aPuzzleFromAGameKeepsItsPlayersEventAndTurn() {
        Position start = TestGames.GAMES.parse("ooxo/xooo/oxoo/ox2 x 0 12");
        Map<String, String> tags =
                Map.of(Chapter.FIRST_PLAYER, "Ann", Chapter.EVENT, "Club night", Chapter.RESULT, "1-0");
        Chapter game = Fixtures.chapter(start, "c1 b3d1").withTags(tags);
        act(() -> {
            workspace().open(Study.of("", List.of(game)));
            workspace().study().goTo(MovePath.of(game.root().mainLine()));
        });
        menu("puzzles.make");
        JLabel verdict = find("compose.verdict", JLabel.class);
        waitUntil("it is proven", () -> verdict.getText().equals("Proven sound"));
        click("compose.keep");

        Puzzle made = new Puzzle(study(OpenStudy::chapter));
        assertThat(made.chapter().tags()).containsOnlyKeys(Chapter.FIRST_PLAYER, Chapter.EVENT, PuzzleSource.TAG);
        assertThat(PuzzleSource.inWords(made)).isEqualTo("From Ann · Club night · Test, turn 13");
    }

    @Test
    void theCountsFollowADraftThatIsNoPossiblePosition() {
        openStudy(TestGames.GAMES.parse(Fixtures.TZAAR_WIN_IN_2));
        menu("puzzles.make");
        JLabel tzaars = find("count.draft.wZ", JLabel.class);
        assertThat(ask(tzaars::getText)).isEqualTo("2");

        window.textBox("setup.text")
                .setText("...../....../......./......../......../......../......./....../..... w first");

        assertThat(ask(tzaars::getText)).isEqualTo("0");
        window.label("status").requireText("Not a possible position");
    }

    @Test
    void minesAStudyIntoANewOne() {
        openStudy(TestGames.GAMES.parse(Fixtures.TZAAR_WIN_IN_2));

        menu("puzzles.find");

        waitUntil("the puzzles are open", () -> workspace().study().name().equals("TZAAR puzzles"));
        assertThat(Puzzle.allIn(study(OpenStudy::study)))
                .extracting(Puzzle::shortGoal)
                .containsExactly("Win in 2");
    }

    @Test
    void repairsAPuzzleRoundTheIntendedKeyAndKeepsItsWords() {
        act(() -> workspace()
                .open(Puzzle.pack(
                        List.of(Fixtures.puzzle(Fixtures.TZAAR_WIN_IN_2, Goal.WIN, 2, "b2c3 i2f2", "A hint")))));
        menu("puzzles.make");
        JLabel verdict = find("compose.verdict", JLabel.class);
        window.textBox("compose.text").setText("Mine");
        click("setup.erase");
        clickCells("b2");
        waitUntil("the loss of a stack spoils it", () -> verdict.getText().equals("Unsound"));
        press("menu Z");
        waitUntil("it is sound again", () -> verdict.getText().equals("Proven sound"));

        press("Y");
        clickCells("b2", "c3", "g4", "e6");
        JTextArea intention = find("compose.intention", JTextArea.class);
        waitUntil("the key is judged", () -> intention.getText().equals("Your solution fails"));
        click("compose.repair");
        JList<?> repairs = find("repairs.list", JList.class);
        waitUntil("there is a repair", () -> repairs.getModel().getSize() > 0);
        window.list("repairs.list").clickItem(0);
        waitUntil("it is repaired", () -> intention.getText().equals("Your solution is the only one"));
        click("compose.keep");

        Puzzle made = new Puzzle(study(OpenStudy::chapter));
        assertThat(made.start().text()).isNotEqualTo(Fixtures.TZAAR_WIN_IN_2);
        assertThat(made.solution().orElseThrow().moves()).map(Move::text).startsWith("b2c3", "g4e6");
        assertThat(List.of(made.chapter().name(), made.text(), made.spec().hints()))
                .containsExactly("Test", "Mine", List.of("A hint"));
        assertThat(PuzzleVerifier.verify(made, Fixtures.search()).isSound()).isTrue();
    }

    /** On the event thread. */
    private Scene scene() {
        return robot.finder()
                .findByName(mode().orElseThrow().view(), "board", BoardView.class)
                .scene();
    }
}
