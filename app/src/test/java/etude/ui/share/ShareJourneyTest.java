package etude.ui.share;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.practice.PuzzleCatalogue;
import etude.puzzle.Fixtures;
import etude.study.Chapter;
import etude.study.PuzzleSpec;
import etude.ui.Journey;
import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.swing.JButton;
import javax.swing.JRadioButton;
import javax.swing.JTable;
import javax.swing.JTextArea;
import org.junit.jupiter.api.Test;

class ShareJourneyTest extends Journey {
    private void awaitSummary(String beginning) {
        JTextArea summary = find("export.summary", JTextArea.class);
        waitUntil(beginning, () -> summary.getText().startsWith(beginning));
    }

    private static Clipboard clipboard() {
        return Toolkit.getDefaultToolkit().getSystemClipboard();
    }

    @Test
    void exportsAndCopiesPartsOfAMixedStudy() throws Exception {
        openStudy(Ataxx.GAME.start(), "b6", "a1c3");
        act(() -> workspace().addChapters(List.of(Chapter.of("Hexagon", Tzaar.GAME.start()))));

        openExport();
        assertThat(ImageIO.read(saveExport("board.png").toFile()).getHeight()).isEqualTo(800);
        openExport("kind.record");
        awaitSummary("One chapter as PGN");
        String previewed = ask(find("export.text", JTextArea.class)::getText);
        Path games = saveExport("games.pgn");
        assertThat(games).hasContent(previewed);
        assertThat(TestGames.MODULES.formats().reader().read(games).study().chapters())
                .singleElement()
                .satisfies(chapter -> assertThat(chapter.root().mainLine()).hasToString("[b6, a1c3]"));
        openExport("part.chapter");
        assertThat(saveExport("game.sgf")).content().startsWith("(;");
        openExport("kind.page");
        assertThat(saveExport("study.html")).content().contains("Hexagon", "a1-c3");
        openExport("kind.starts");
        assertThat(saveExport("starts.fen"))
                .content()
                .contains(Tzaar.GAME.start().text());

        menu("copy.position");
        assertThat(clipboard().getData(DataFlavor.stringFlavor))
                .isEqualTo(Tzaar.GAME.start().text());
        menu("copy.png");
        waitUntil("the picture is copied", () -> clipboard().isDataFlavorAvailable(DataFlavor.imageFlavor));
        openExport("kind.picture", "svg", "copy");
        waitUntil("the drawing is copied", () -> clipboard().isDataFlavorAvailable(DataFlavor.stringFlavor));
        assertThat((String) clipboard().getData(DataFlavor.stringFlavor)).contains("<svg");
    }

    @Test
    void makesAnAnimationAndAWorksheetOfChosenPuzzles() throws Exception {
        openStudy(Ataxx.GAME.start(), "b6", "a1c3");
        press("RIGHT");
        openExport("kind.animation");
        awaitSummary("An animation of 3 positions");
        click("export.fromHere");
        awaitSummary("An animation of 2 positions");
        assertThat(ImageIO.read(saveExport("line.gif").toFile()).getWidth()).isEqualTo(500);

        act(() -> workspace()
                .addChapters(List.of(
                        Fixtures.puzzle(Fixtures.ATAXX_WIN_IN_2, PuzzleSpec.Goal.WIN, 2, "")
                                .chapter(),
                        Fixtures.puzzle(Fixtures.ATAXX_DEFENCE, PuzzleSpec.Goal.DEFEND, 3, "c1")
                                .chapter())));
        openExport("kind.worksheet");
        awaitSummary("2 puzzles");
        JTable puzzles = find("export.puzzles", JTable.class);
        act(() -> puzzles.setValueAt(false, 0, 0));
        awaitSummary("One puzzle");
        assertThat(saveExport("sheet.html"))
                .content()
                .contains(Fixtures.ATAXX_DEFENCE)
                .doesNotContain(Fixtures.ATAXX_WIN_IN_2);
    }

    @Test
    void withNoStudyItOffersAWholePackOrAPart() throws Exception {
        long bundled = new PuzzleCatalogue(modules().formats())
                .all().stream()
                        .filter(entry -> entry.puzzle().game().equals(Ataxx.GAME))
                        .count();
        openExport("kind.starts");
        assertThat(ask(find("export.kind.picture", JRadioButton.class)::isEnabled))
                .isFalse();
        awaitSummary(String.format(Locale.ROOT, "%,d start positions", bundled));
        click("export.none");
        awaitSummary("Tick at least one");
        assertThat(ask(find("export.save", JButton.class)::isEnabled)).isFalse();

        JTable puzzles = find("export.puzzles", JTable.class);
        act(() -> puzzles.setRowSelectionInterval(2, 4));
        robot.focusAndWaitForFocusGain(puzzles);
        press("SPACE");
        awaitSummary("3 start positions");
        assertThat(Files.readAllLines(saveExport("part.epd"))).hasSize(3);
    }
}
