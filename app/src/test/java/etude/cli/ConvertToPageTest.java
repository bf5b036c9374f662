package etude.cli;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.format.StudyReader;
import etude.practice.BundledStudies;
import etude.puzzle.Puzzle;
import etude.study.Chapter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConvertToPageTest {
    private final ByteArrayOutputStream said = new ByteArrayOutputStream();

    private int convert(String source, Path target, String... options) {
        return new EtudeCommand(TestGames.MODULES, InputStream.nullInputStream(), files -> {})
                .execute(
                        OutputStream.nullOutputStream(),
                        said,
                        Stream.concat(Stream.of("convert", source, target.toString()), Stream.of(options))
                                .toArray(String[]::new));
    }

    @Test
    void aPartOfABundledPackIsChosenByThemeAndByNumber(@TempDir Path folder) throws IOException {
        StudyReader reader = TestGames.MODULES.formats().reader();
        List<String> themed = Puzzle.allIn(BundledStudies.read("ataxx-puzzles", reader)).stream()
                .filter(puzzle -> puzzle.spec().themes().contains("last-square"))
                .map(puzzle -> puzzle.chapter().name())
                .toList();
        Path part = folder.resolve("part.json");

        assertThat(convert("ataxx-puzzles", part, "--theme", "last-square", "--chapters", "5,2-3,3"))
                .isZero();
        assertThat(reader.read(part).study().chapters())
                .map(Chapter::name)
                .containsExactly(themed.get(4), themed.get(1), themed.get(2));
    }

    @ParameterizedTest
    @CsvSource({
        "--chapters, 0, from 1 to 1",
        "--chapters, 1-2, from 1 to 1",
        "--chapters, 99999999999, from 1 to 1",
        "--chapters, one, not one",
        "--theme, luck, has the theme luck"
    })
    void aPartThatIsNotThereIsRefused(String option, String value, String words, @TempDir Path folder) {
        assertThat(convert("ataxx-sample", folder.resolve("part.html"), option, value))
                .isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(said.toString(StandardCharsets.UTF_8)).contains(words);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theUserMaySayWhetherChaptersAreLessons(@TempDir Path folder) throws IOException {
        Path page = folder.resolve("page.html");
        String task = Files.writeString(folder.resolve("task.pgn"), "[FEN \"x1o/3/3 x 0 1\"]\n\n{Win.} 1. b3 *")
                .toString();
        String bare = Files.writeString(folder.resolve("bare.pgn"), "[FEN \"x1o/3/3 x 0 1\"]\n\n1. b3 *")
                .toString();

        assertThat(convert(task, page, "--no-lessons")).isZero();
        assertThat(page).content().doesNotContain("<summary>Solution");
        assertThat(convert(bare, page, "--lessons")).isZero();
        assertThat(page).content().contains("<summary>Solution");
    }

    @Test
    void progressSaysHowLongTheRestWillTake() {
        assertThat(ConsoleMonitor.report(0.25, Duration.ofMinutes(2))).isEqualTo("25% done, about 6 minutes to go");
    }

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
