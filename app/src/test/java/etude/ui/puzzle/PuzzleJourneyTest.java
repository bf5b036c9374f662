package etude.ui.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.diagram.Scene;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.puzzle.Fixtures;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleVerifier;
import etude.study.PuzzleSpec.Goal;
import etude.ui.Journey;
import etude.ui.board.BoardView;
import etude.ui.explain.FlowText;
import etude.workspace.OpenStudy;
import etude.workspace.puzzle.ProgressLog;
import etude.workspace.puzzle.PuzzleEntry;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JTextArea;
import org.junit.jupiter.api.Test;

class PuzzleJourneyTest extends Journey {
    @Test
    void solvesAnAtaxxPuzzleWithAWrongTryAndAnotherSolution() {
        Puzzle puzzle = Fixtures.puzzle(Fixtures.ATAXX_TWO_WINS_IN_1, Goal.WIN, 1, "b1c3");
        solve(puzzle);
        window.textBox("puzzle.goal").requireText("Red to play and win in 1 turn.");

        clickCells("b1", "a1");
        awaitVerdict("That is not it", "That wins, but more slowly");
        waitUntil("the refutation is on the board", () -> scene().setup().sideToMove() == puzzle.hero());
        click("puzzle.takeBack");
        clickCells("e2", "c3");

        awaitVerdict("Solved");
        click("puzzle.study");
        assertThat(study(OpenStudy::chapter).root().children()).hasSize(2);
    }

    @Test
    void solvesATzaarPuzzleInTheOtherOrderAfterAWrongTryThatIsRemembered() {
        Puzzle puzzle = Fixtures.puzzle(Fixtures.TZAAR_WIN_IN_2, Goal.WIN, 2, "b2c3 i2f2");
        solve(puzzle);

        clickCells("b2", "c3");
        awaitVerdict("Finish your turn");
        press("P");
        awaitVerdict("That is not it");
        find("explanation.played", FlowText.class);
        click("puzzle.takeBack");
        clickCells("i2", "f2", "b2", "c3");
        awaitVerdict("Right so far");
        waitUntil("Black has answered", () -> !scene().legalMoves().isEmpty());
        Position position = ask(() -> scene().setup().toPosition(puzzle.start().rules()));
        Line win = Line.turnsFrom(position).stream()
                .filter(turn -> turn.end().status().startsWith("White wins"))
                .findFirst()
                .orElseThrow();
        win.moves().forEach(this::play);

        awaitVerdict("Solved");
        window.label("puzzle.rating").requireText("Your rating: 1168 (-32)");
        waitUntil(
                "the miss is on disk",
                () -> new ProgressLog(folder().data()).read().rating() == 1168);
        restart();
        act(() -> workspace().open(Puzzle.pack(List.of(puzzle))));
        menu("puzzles.browseStudy");
        find("puzzles.retry", JButton.class);
        window.button("puzzles.retry").requireText("Retry Missed (1)");
    }

    @Test
    void filtersTheBundledPuzzlesAndGivesUpOnOne() {
        menu("puzzles.browse");
        JList<?> grid = find("puzzles.grid", JList.class);
        choose("filter.game", "TZAAR");
        choose("filter.goal", "Win");
        choose("filter.theme", "No capture left");
        Puzzle first = ask(() -> ((PuzzleEntry) grid.getModel().getElementAt(0)).puzzle());
        assertThat(first.spec().themes()).contains("no-capture-left");

        robot.click(grid, ask(() -> grid.indexToLocation(0)));
        click("puzzle.hint");
        FlowText<?> message = find("puzzle.message", FlowText.class);
        waitUntil("a hint shows", () -> message.text().startsWith("Look at"));
        click("puzzle.giveUp");
        awaitVerdict("The solution");
        click("mode.back");

        choose("filter.status", "Missed");
        assertThat(ask(() -> grid.getModel().getSize())).isEqualTo(1);

        restart();
        menu("puzzles.browse");
        find("puzzles.grid", JList.class);
        window.comboBox("filter.theme").requireSelection("No capture left");
    }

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
        menu("puzzles.edit");
        JLabel verdict = find("compose.verdict", JLabel.class);
        window.textBox("compose.text").setText("Mine");
        click("setup.erase");
        clickCells("b2");
        waitUntil("the loss of a stack spoils it", () -> verdict.getText().equals("Unsound"));
        press("menu Z");
        waitUntil("it is sound again", () -> verdict.getText().equals("Proven sound"));

        press("S");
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
        assertThat(PuzzleVerifier.verify(made, Fixtures.oracle()).isSound()).isTrue();
    }

    private void solve(Puzzle puzzle) {
        act(() -> workspace().open(Puzzle.pack(List.of(puzzle))));
        menu("puzzles.solve");
        awaitVerdict("Your turn");
    }

    private void awaitVerdict(String... any) {
        JLabel verdict = find("puzzle.verdict", JLabel.class);
        waitUntil("the verdict is " + any[0], () -> List.of(any).contains(verdict.getText()));
    }

    private void play(Move move) {
        if (move.isPass()) {
            click("move.pass");
        } else {
            clickCells(move.from().name(), move.to().name());
        }
    }

    /** On the event thread. */
    private Scene scene() {
        return robot.finder()
                .findByName(mode().orElseThrow().view(), "board", BoardView.class)
                .scene();
    }
}
