package etude.ui.share;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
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
import javax.imageio.ImageIO;
import javax.swing.JCheckBox;
import javax.swing.JTable;
import org.junit.jupiter.api.Test;

class ShareJourneyTest extends Journey {
    private Path export(String command, String name) {
        Path file = home.resolve(name);
        menu(command);
        chooseFile(file);
        waitUntil(name + " is written", () -> Files.exists(file));
        return file;
    }

    @Test
    void exportsAndCopiesPartsOfAMixedStudy() throws Exception {
        openStudy(Ataxx.GAME.start(), "b6", "a1c3");
        act(() -> workspace().addChapters(List.of(Chapter.of("Hexagon", Tzaar.GAME.start()))));

        assertThat(TestGames.MODULES
                        .formats()
                        .reader()
                        .read(export("export.study.ataxx", "games.pgn"))
                        .study()
                        .chapters())
                .singleElement()
                .satisfies(chapter -> assertThat(chapter.root().mainLine()).hasToString("[b6, a1c3]"));
        assertThat(export("export.chapter", "game.sgf")).content().startsWith("(;");
        assertThat(export("export.studyPage", "study.html")).content().contains("Hexagon", "a1-c3");
        assertThat(ImageIO.read(export("export.png", "board.png").toFile()).getHeight())
                .isEqualTo(800);

        Clipboard clipboard = Toolkit.getDefaultToolkit().getSystemClipboard();
        menu("copy.position");
        assertThat(clipboard.getData(DataFlavor.stringFlavor))
                .isEqualTo(Tzaar.GAME.start().text());
        menu("copy.png");
        waitUntil("the picture is copied", () -> clipboard.isDataFlavorAvailable(DataFlavor.imageFlavor));
    }

    @Test
    void makesAnAnimationAndAWorksheetOfChosenPuzzles() throws Exception {
        openStudy(Ataxx.GAME.start(), "b6", "a1c3");
        assertThat(ImageIO.read(export("export.gif", "line.gif").toFile()).getWidth())
                .isEqualTo(500);

        act(() -> workspace()
                .addChapters(List.of(
                        Fixtures.puzzle(Fixtures.ATAXX_WIN_IN_2, PuzzleSpec.Goal.WIN, 2, "")
                                .chapter(),
                        Fixtures.puzzle(Fixtures.ATAXX_DEFENCE, PuzzleSpec.Goal.DEFEND, 3, "c1")
                                .chapter())));
        menu("export.worksheet");
        JTable puzzles = dialog().table("worksheet.puzzles").target();
        JCheckBox open = (JCheckBox) robot.finder().findByName("worksheet.open", false);
        act(() -> {
            puzzles.setValueAt(false, 0, 0);
            open.setSelected(false);
        });
        answer("Save…");
        Path file = home.resolve("sheet.html");
        chooseFile(file);
        waitUntil("the worksheet is written", () -> Files.exists(file));
        assertThat(file).content().contains(Fixtures.ATAXX_DEFENCE).doesNotContain(Fixtures.ATAXX_WIN_IN_2);
    }
}
