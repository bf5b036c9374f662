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
import etude.ui.Journey;
import etude.ui.board.BoardView;
import etude.ui.explain.FlowText;
import etude.workspace.OpenStudy;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JList;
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

    private void solve(Puzzle puzzle) {
        act(() -> workspace().open(Puzzle.pack(List.of(puzzle))));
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
