package etude.ui.practice;

import static org.assertj.core.api.Assertions.assertThat;

import etude.diagram.Scene;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.practice.PuzzleEntry;
import etude.puzzle.Fixtures;
import etude.puzzle.Puzzle;
import etude.study.PuzzleSpec.Goal;
import etude.study.Study;
import etude.ui.Journey;
import etude.ui.board.BoardView;
import etude.ui.explain.FlowText;
import etude.ui.tree.TreeView;
import etude.workspace.OpenStudy;
import etude.workspace.StudyOrigin;
import java.awt.Container;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JTextField;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;

class PuzzleJourneyTest extends Journey {
    @Test
    void solvesAnAtaxxPuzzleWithAWrongTryAndAnotherSolution() {
        Puzzle puzzle = Fixtures.puzzle(Fixtures.ATAXX_TWO_WINS_IN_1, Goal.WIN, 1, "b1c3");
        solve(puzzle);
        window.textBox("practice.heading").requireText("Red to play and win in 1 turn.");

        clickCells("b1", "a1");
        awaitHeadline("That is not it", "That wins, but more slowly");
        waitUntil("the refutation is on the board", () -> scene().setup().sideToMove() == puzzle.hero());
        click("practice.try_again");
        clickCells("e2", "c3");

        awaitHeadline("Solved");
        click("practice.open_in_study");
        assertThat(study(OpenStudy::chapter).root().children()).hasSize(2);
    }

    @Test
    void solvesATzaarPuzzleInTheOtherOrderAfterAWrongTryThatIsRemembered() {
        Puzzle puzzle = Fixtures.puzzle(Fixtures.TZAAR_WIN_IN_2, Goal.WIN, 2, "b2c3 i2f2");
        solve(puzzle);

        clickCells("b2", "c3");
        awaitHeadline("Finish your turn");
        press("P");
        awaitHeadline("That is not it");
        find("explanation.played", FlowText.class);
        click("practice.try_again");
        clickCells("i2", "f2", "b2", "c3");
        awaitHeadline("Right so far");
        waitUntil("Black has answered", () -> !scene().legalMoves().isEmpty());
        Position position = ask(() -> scene().setup().toPosition(puzzle.start().rules()));
        Line win = Line.turnsFrom(position).stream()
                .filter(turn -> turn.end().status().startsWith("White wins"))
                .findFirst()
                .orElseThrow();
        win.moves().forEach(this::play);

        awaitHeadline("Solved");
        window.textBox("practice.status").requireText("Test  ·  Your rating: 1168 (−32)");
        restart();
        menu("practice.revise");
        awaitHeadline("Your turn");
        window.textBox("practice.status").requireText("Card 1 of 1  ·  Test  ·  Your rating: 1168");
    }

    @Test
    void filtersTheBundledPuzzlesAndGivesUpOnOne() {
        menu("puzzles.browse");
        JList<?> grid = find("puzzles.grid", JList.class);
        choose("filter.game", "TZAAR");
        choose("filter.goal", "Win");
        choose("filter.theme", "Running out of captures");
        Puzzle first = ask(() -> ((PuzzleEntry) grid.getModel().getElementAt(0)).puzzle());
        assertThat(first.spec().themes()).contains("out-of-captures");

        robot.click(grid, ask(() -> grid.indexToLocation(0)));
        click("practice.hint");
        FlowText<?> message = find("practice.message", FlowText.class);
        waitUntil("a hint shows", () -> message.text().startsWith("Look at"));
        click("practice.give_up");
        awaitHeadline("The solution");
        click("mode.back");

        choose("filter.status", "Missed");
        assertThat(ask(() -> grid.getModel().getSize())).isEqualTo(1);

        restart();
        menu("puzzles.browse");
        find("puzzles.grid", JList.class);
        window.comboBox("filter.theme").requireSelection("Running out of captures");
    }

    @Test
    void theMoveBoxGivesUpTheKeysOfAFinishedPuzzleAndComesBackForTheNext() {
        solve(
                Fixtures.puzzle(Fixtures.ATAXX_TWO_WINS_IN_1, Goal.WIN, 1, "b1c3"),
                Fixtures.puzzle(Fixtures.ATAXX_WIN_IN_2, Goal.WIN, 2, "c4"));
        press("M");
        find("move.entry", JTextField.class);
        window.textBox("move.entry").setText("b1c3").pressAndReleaseKeys(KeyEvent.VK_ENTER);
        awaitHeadline("Solved");

        press("N");

        awaitHeadline("Your turn");
        JTextField entry = find("move.entry", JTextField.class);
        waitUntil("the box has the keys", entry::isFocusOwner);
        window.textBox("move.entry").requireEmpty();
    }

    @Test
    void eachThemeHasItsAdviceAndScrollsWithTheOutline() {
        Puzzle bare = Fixtures.puzzle(Fixtures.ATAXX_WIN_IN_2, Goal.WIN, 2, "c4");
        Puzzle puzzle = new Puzzle(
                bare.chapter().withPuzzle(bare.spec().withThemes(List.of("wipe-out", "big-capture", "corner"))));
        solve(puzzle);
        click("practice.give_up");
        FlowText<?> key = find("outline.row.1", FlowText.class);
        Container scrolled = ask(() -> SwingUtilities.getAncestorOfClass(JViewport.class, key));

        assertThat(puzzle.themes(Fixtures.tactics(puzzle.game()))).hasSize(3).allSatisfy(theme -> {
            FlowText<?> text = find("idea." + theme.id(), FlowText.class);
            assertThat(ask(text::text)).contains(theme.name(), theme.advice());
            assertThat(ask(() -> scrolled.isAncestorOf(text))).isTrue();
        });
    }

    @Test
    void aFileOfPuzzlesKeepsASolutionBackUntilItIsAskedFor() {
        Study pack = Puzzle.pack(List.of(
                Fixtures.puzzle(Fixtures.ATAXX_TWO_WINS_IN_1, Goal.WIN, 1, "b1c3"),
                Fixtures.puzzle(Fixtures.ATAXX_WIN_IN_2, Goal.WIN, 2, "c4")));
        act(() -> workspace().openFile(pack, new StudyOrigin(home.resolve("pack.etude.json"), false, "")));
        AbstractButton reveal = find("puzzles.reveal", AbstractButton.class);
        TreeView tree = robot.finder().findByType(frame(), TreeView.class, false);
        assertThat(ask(tree::isShowing)).isFalse();

        click("puzzles.reveal");
        waitUntil("the moves show", tree::isShowing);
        press("PAGE_DOWN");
        waitUntil("the next solution is kept back", reveal::isShowing);
        press("RIGHT");
        waitUntil("a step shows the moves", tree::isShowing);
    }

    private void solve(Puzzle... puzzles) {
        act(() -> workspace().open(Puzzle.pack(List.of(puzzles))));
        menu("puzzles.solve");
        awaitHeadline("Your turn");
    }

    private void awaitHeadline(String... any) {
        JLabel headline = find("practice.headline", JLabel.class);
        waitUntil("the headline is " + any[0], () -> List.of(any).contains(headline.getText()));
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
