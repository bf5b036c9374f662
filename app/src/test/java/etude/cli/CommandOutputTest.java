package etude.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import etude.Main;
import etude.TestGames;
import etude.analysis.review.Review;
import etude.study.Chapter;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What all commands promise of the files and the text that they write. */
class CommandOutputTest {
    private static final String GAME = "[Black \"Zoë – Dvořák ±\"]\n[White \"Bo\"]\n\n1. f2 b2 2. g1e3 *\n\n";

    @TempDir
    Path folder;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @ParameterizedTest
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege there")
    @ValueSource(
            strings = {
                "convert IN OUT",
                "review IN --out OUT",
                "puzzles find OTHER IN --out OUT",
                "puzzles pack IN --count 1 --out OUT",
                "puzzles pack OTHER --keep IN --count 1 --out OUT",
                "match ataxx --book IN --save OUT",
                "match ataxx --model-b IN --save OUT",
                "match ataxx --save OUT engine IN"
            })
    void noCommandReplacesAFileThatItReadsByWhateverPath(String command) throws IOException {
        Path input = Files.writeString(folder.resolve("in.json"), GAME);
        Path other = Files.writeString(folder.resolve("other.json"), GAME);

        for (Path output : List.of(
                input,
                Path.of("").toAbsolutePath().relativize(input),
                Files.createSymbolicLink(folder.resolve("link.json"), input),
                Files.createLink(folder.resolve("hard.json"), input),
                Files.createSymbolicLink(folder.resolve("here"), folder).resolve("in.json"))) {
            err.reset();
            String[] words = Stream.of(command.split(" "))
                    .map(word -> switch (word) {
                        case "IN" -> input.toString();
                        case "OUT" -> output.toString();
                        case "OTHER" -> other.toString();
                        default -> word;
                    })
                    .toArray(String[]::new);

            assertThat(run(new Properties(), words)).isEqualTo(2);
            assertThat(err.toString(UTF_8)).contains("would replace", "in.json");
            assertThat(input).hasBinaryContent(GAME.getBytes(UTF_8));
        }
    }

    @Test
    void aFileThatIsNotReadIsReplaced() throws IOException {
        Path input = Files.writeString(folder.resolve("in.pgn"), GAME);
        Path output = Files.writeString(folder.resolve("out.epd"), "old");

        assertThat(run(new Properties(), "convert", input.toString(), output.toString()))
                .isZero();
        assertThat(output).content().startsWith("x5o/");
    }

    @ParameterizedTest
    @CsvSource({
        "sun.stdout.encoding, cp850, show, cp850, Zoë - Dvorák ±",
        "stdout.encoding, cp866, show, cp866, Zoe - Dvorak +/-",
        "sun.stdout.encoding, cp850, show --json, UTF-8, Zoë – Dvořák ±",
        "sun.stderr.encoding, cp850, show, UTF-8, Zoë – Dvořák ±",
        "stdout.encoding, Cp1252, show, UTF-8, Zoë – Dvořák ±",
        "sun.stdout.encoding, ANSI_X3.4-1968, show, UTF-8, Zoë – Dvořák ±"
    })
    void onlyPlainOutputToAConsoleIsInItsCharset(
            String property, String value, String command, Charset written, String name) throws IOException {
        Properties system = new Properties();
        system.setProperty("native.encoding", "Cp1252");
        system.setProperty(property, value);
        List<String> words = new ArrayList<>(List.of(command.split(" ")));
        words.add(Files.writeString(folder.resolve("game.pgn"), GAME).toString());

        assertThat(run(system, words.toArray(String[]::new))).isZero();
        assertThat(out.toString(written)).contains(name);
    }

    @Test
    void aMatchThatIsStoppedKeepsEveryFinishedGame() throws Exception {
        Path saved = folder.resolve("games.pgn");

        String last =
                stopAfter("so far", "match", "ataxx", "--games", "100000", "--nodes", "1", "--save", saved.toString());

        assertThat(chapters(saved)).hasSizeGreaterThanOrEqualTo(50);
        assertThat(last).endsWith("holds " + chapters(saved).size() + " of 100000 games");
    }

    @Test
    void aReviewThatIsStoppedKeepsEveryFinishedReview() throws Exception {
        Path games = Files.writeString(folder.resolve("games.pgn"), GAME.repeat(500));
        Path saved = folder.resolve("reviewed.json");

        String last = stopAfter("3. ", "review", games.toString(), "--time", "0.01", "--out", saved.toString());

        long reviewed = chapters(saved).stream()
                .filter(chapter -> Review.storedIn(chapter).isPresent())
                .count();
        assertThat(chapters(saved)).hasSize(500);
        assertThat(reviewed).isBetween(3L, 499L);
        assertThat(last).endsWith("with " + reviewed + " of 500 reviews");
    }

    @Test
    void aBookThatIsStoppedKeepsEveryStartFound() throws Exception {
        Path saved = folder.resolve("book.epd");

        String last = stopAfter("etude: starts found", "book", "ataxx", "--count", "100000", "--out", saved.toString());

        assertThat(chapters(saved)).hasSizeGreaterThanOrEqualTo(25);
        assertThat(last).endsWith("holds " + chapters(saved).size() + " of 100000 starts");
    }

    /** Runs Etude as a process, ends it as Ctrl+C would once a line begins so, and returns its report on that. */
    private static String stopAfter(String beginning, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                ProcessHandle.current().info().command().orElseThrow(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        try (BufferedReader output = process.inputReader(UTF_8)) {
            assumeTrue(process.supportsNormalTermination(), "This system cannot ask a process to stop.");
            assertThat(output.lines().anyMatch(line -> line.startsWith(beginning)))
                    .isTrue();
            // Process.destroy would close the output too.
            process.toHandle().destroy();
            return output.lines()
                    .filter(line -> line.contains("stopped"))
                    .findFirst()
                    .orElseThrow();
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    private static List<Chapter> chapters(Path file) throws IOException {
        return TestGames.MODULES.formats().reader().read(file).study().chapters();
    }

    private int run(Properties system, String... arguments) {
        return new EtudeCommand(TestGames.MODULES, InputStream.nullInputStream(), files -> {})
                .execute(out, err, system, arguments);
    }
}
