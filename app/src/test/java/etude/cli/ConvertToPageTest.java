package etude.cli;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConvertToPageTest {
    @Test
    void writesAPageAndRefusesAWorksheetWithoutPuzzles(@TempDir Path folder) throws IOException {
        String game = Files.writeString(folder.resolve("game.pgn"), "[Event \"Club\"]\n\n1. b6 a1c3 *")
                .toString();
        Path page = folder.resolve("game.HTML");
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        EtudeCommand etude = new EtudeCommand(TestGames.MODULES, InputStream.nullInputStream(), files -> {});

        assertThat(etude.execute(OutputStream.nullOutputStream(), errors, "convert", game, page.toString()))
                .isZero();
        assertThat(etude.execute(
                        OutputStream.nullOutputStream(), errors, "convert", game, page.toString(), "--worksheet"))
                .isNotZero();
        assertThat(errors.toString(StandardCharsets.UTF_8)).contains("puzzles, and there are none");
        assertThat(page).content().contains("Club", "a1-c3");
    }
}
