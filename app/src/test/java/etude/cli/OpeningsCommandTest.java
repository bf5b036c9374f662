package etude.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.study.Chapter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpeningsCommandTest {
    private static final String START = "x3o/5/5/5/o3x x 0 1";

    @TempDir
    Path folder;

    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    private int grow(String position, int moves, String file) {
        String[] arguments = {
            "openings", position, "--positions", "" + moves, "--nodes", "200", "--out", "" + folder.resolve(file)
        };
        return new EtudeCommand(TestGames.MODULES, InputStream.nullInputStream(), files -> {})
                .execute(new ByteArrayOutputStream(), err, arguments);
    }

    private List<Chapter> read(String file) throws IOException {
        return TestGames.MODULES
                .formats()
                .reader()
                .read(folder.resolve(file))
                .study()
                .chapters();
    }

    @ParameterizedTest
    @CsvSource({"tree.json", "tree.pgn"})
    void aFileIsGrownFurtherAndKeepsItsOtherChapters(String file) throws IOException {
        assertThat(grow(START, 20, file)).isZero();
        assertThat(grow("x2o/4/4/o2x x 0 1", 20, file)).isZero();
        List<Chapter> before = read(file);
        int more = before.get(0).root().descendants() + 30;

        assertThat(grow(START, more, file)).isZero();

        assertThat(read(file)).hasSize(2).endsWith(before.get(1));
        assertThat(read(file).get(0).root().descendants()).isGreaterThanOrEqualTo(more);
    }

    @Test
    void aGamesNameStandsForItsLayouts() throws IOException {
        assertThat(grow("ataxx", 1, "all.json")).isZero();

        assertThat(read("all.json"))
                .hasSize(20)
                .allMatch(chapter -> chapter.name().startsWith("Arcade"));
    }

    @ParameterizedTest
    @CsvSource({
        "x3o/5/5/5/o3x x 0 1, 0, a.json, --positions is from 1",
        "x3o/5/5/5/o3x x 0 1, 5, a.epd, must end in",
        "x4/5/5/5/5 o 0 1, 5, a.json, the game is over"
    })
    void badInputWritesNothing(String position, int moves, String file, String message) {
        assertThat(grow(position, moves, file)).isEqualTo(2);
        assertThat(err.toString(UTF_8)).contains(message);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFileThatCannotAllBeReadIsLeftAlone() throws IOException {
        String text = "[FEN \"" + START + "\"]\n\n1. b4 e5e5 *\n";
        Path file = Files.writeString(folder.resolve("mine.pgn"), text);

        assertThat(grow(START, 5, "mine.pgn")).isEqualTo(2);
        assertThat(file).hasContent(text);
    }
}
