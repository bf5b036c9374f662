package etude.ui.share;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.study.Chapter;
import etude.ui.Journey;
import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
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
}
