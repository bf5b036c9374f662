package etude.ui.outline;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.game.Move;
import etude.game.Position;
import etude.game.Setup;
import etude.puzzle.Fixtures;
import etude.puzzle.Puzzle;
import etude.ui.Journey;
import etude.ui.board.BoardView;
import etude.ui.explain.FlowText;
import etude.workspace.OpenStudy;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import org.junit.jupiter.api.Test;

class OutlineJourneyTest extends Journey {
    private String row(int number) {
        FlowText<?> text = find("outline.row." + number, FlowText.class);
        return ask(text::text);
    }

    private Setup shown() {
        BoardView board = find("board", BoardView.class);
        return ask(() -> board.scene().setup());
    }

    @Test
    void whyOutlinesAWinPlaysItsLinesAndAddsItAsOneStep() {
        Position start = TestGames.GAMES.parse(Fixtures.ATAXX_WIN_IN_2);
        openStudy(start);
        menu("why.best");
        assertThat(row(1)).startsWith("c4 wins in 2.");
        assertThat(row(3)).startsWith("c2-a1 gets to a1 first. The answer is c2.");

        act(find("outline.row.3.play", AbstractButton.class)::doClick);
        BoardView board = find("board", BoardView.class);
        Setup end = start.playAll(Fixtures.moves(start, "c4 c2a1 c2")).setup();
        waitUntil("the line has been played", () -> board.scene().setup().equals(end));
        assertThat(study(open -> open.chapter().root()).descendants()).isZero();

        act(find("outline.add", AbstractButton.class)::doClick);
        assertThat(study(open -> open.chapter().root()).mainLine())
                .map(Move::text)
                .containsExactly("c4", "c2a1", "c2");
        assertThat(study(open -> open.chapter().root()).children()).hasSizeGreaterThan(1);
        act(() -> workspace().study().undo());
        assertThat(study(open -> open.chapter().root()).descendants()).isZero();
    }

    @Test
    void aNewPuzzleShowsItsOutlineAndKeepsItsSolutionWhenItIsRotated() {
        menu("puzzles.new.ataxx");
        JLabel verdict = find("compose.verdict", JLabel.class);
        waitUntil("it asks for pieces", () -> verdict.getText().equals("Put pieces on the board"));
        assertThat(shown().pieces()).isEmpty();

        window.textBox("setup.text").setText(Fixtures.ATAXX_WIN_IN_2);
        assertThat(row(1)).startsWith("c4 wins in 2.");
        JTabbedPane pages = find("compose.pages", JTabbedPane.class);
        act(() -> pages.setSelectedIndex(1));
        clickCells("c4");
        click("setup.mirror");
        JTextArea intention = find("compose.intention", JTextArea.class);
        waitUntil("the key is judged", () -> intention.getText().equals("Your solution is the only one"));
        assertThat(row(1)).startsWith("b4 wins in 2.");

        click("compose.keep");
        assertThat(new Puzzle(study(OpenStudy::chapter)).key().orElseThrow().display())
                .isEqualTo("b4");
    }
}
