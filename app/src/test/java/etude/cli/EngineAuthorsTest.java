package etude.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import etude.TestGames;
import etude.analysis.engine.MockEngine;
import etude.analysis.fairness.WinChanceEstimator;
import etude.game.Position;
import etude.study.Chapter;
import etude.workspace.compose.BookMaker;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands fair, book and match. */
class EngineAuthorsTest {
    private static final String SMALL = "x3o/5/5/5/o3x x 0 1";

    @TempDir
    Path folder;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    private int run(Object... args) {
        return new EtudeCommand(TestGames.MODULES, InputStream.nullInputStream(), files -> {})
                .execute(out, err, Stream.of(args).map(String::valueOf).toArray(String[]::new));
    }

    private Path file(String name, String... lines) throws IOException {
        return Files.write(folder.resolve(name), List.of(lines));
    }

    private static List<Chapter> read(Path file) throws IOException {
        return TestGames.MODULES.formats().reader().read(file).study().chapters();
    }

    private static String quoted(List<String> command) {
        return command.stream().map(word -> '"' + word + '"').collect(Collectors.joining(" "));
    }

    @Test
    void fairScoresTheSideToMoveAndSavesTheGames() throws IOException {
        Path games = folder.resolve("games.pgn");
        assertThat(run("fair", "xxxx/xxxx/xxxo/xx1o o", "--games", 6, "--nodes", 100, "--json", "--save", games))
                .isZero();
        JsonObject printed = JsonParser.parseString(out.toString(UTF_8)).getAsJsonObject();
        assertThat(Stream.of("games", "score", "error", "losses", "draws")
                        .map(name -> printed.get(name).getAsDouble()))
                .containsExactly(6.0, 0.0, 0.391, 6.0, 0.0);
        JsonObject standard = printed.getAsJsonObject("standard");
        assertThat(standard.get("position").getAsString()).isEqualTo("x5o/7/7/7/7/7/o5x x 0 1");
        assertThat(standard.get("games").getAsInt()).isEqualTo(6);
        assertThat(read(games))
                .hasSize(6)
                .allMatch(game -> game.result().orElseThrow().equals("1-0"));
    }

    @Test
    void aBookHoldsDistinctEvenStartsAndRepeatsWithItsSeed() throws IOException {
        Path book = folder.resolve("book.epd");
        assertThat(run("book", "ataxx", "--count", 3, "--from", SMALL, "--seed", 7, "--out", book))
                .isZero();
        List<Position> starts =
                Files.readAllLines(book).stream().map(TestGames.GAMES::parse).toList();
        assertThat(starts)
                .hasSize(3)
                .map(start -> start.setup().canonical().pieces())
                .doesNotHaveDuplicates();
        assertThat(starts)
                .allMatch(start -> start.setup().cells().size() == 25
                        && new WinChanceEstimator(() -> false).bias(start, 10_000) <= 0.1);
        assertThat(new BookMaker(random -> TestGames.GAMES.parse(SMALL), 7, () -> false).make(1, start -> {}))
                .isEqualTo(starts.subList(0, 1));
    }

    @Test
    void aBookThatCannotBeFilledLeavesTheFileAlone() throws IOException {
        Path book = file("book.epd", "kept");
        assertThat(run("book", "ataxx", "--count", 2, "--from", "xxxx/xxxx/xxxo/xx1o o", "--out", book))
                .isEqualTo(2);
        assertThat(err.toString(UTF_8)).contains("found 0 of 2");
        assertThat(book).hasContent("kept");
    }

    @Test
    void aMatchPlaysEachStartOfItsBookWithBothColours() throws IOException {
        String other = "x3o/5/2-2/5/o3x o 0 1";
        Path games = folder.resolve("games.pgn");
        assertThat(run(
                        "match",
                        "ataxx",
                        "--book",
                        file("book.epd", SMALL, other),
                        "--games",
                        6,
                        "--nodes",
                        20,
                        "--save",
                        games))
                .isZero();
        assertThat(err.toString(UTF_8)).contains("has starts for 4 games");
        assertThat(read(games))
                .map(game -> game.start().text())
                .containsExactly(SMALL, SMALL, other, other, SMALL, SMALL);
        assertThat(read(games))
                .allMatch(game -> game.start().playAll(game.root().mainLine()).isOver())
                .map(game -> game.tags().get(Chapter.FIRST_PLAYER))
                .startsWith("Etude (A)", "Etude (B)");
    }

    @Test
    void twoOutsideEnginesPlayAndAFailureKeepsTheGamesBeforeIt() throws IOException {
        // The mock always clones to f2, which ends the first start's game and is illegal in the second.
        Path book = file("book.epd", "7/7/7/7/4o2/7/6x x 0 1", "x6/7/7/7/7/7/o6 x 0 1");
        Path games = folder.resolve("games.json");
        String mock = quoted(MockEngine.command(MockEngine.Manner.BOASTS));
        assertThat(run(
                        "match",
                        "ataxx",
                        "--engine-a",
                        mock,
                        "--engine-b",
                        mock,
                        "--book",
                        book,
                        "--games",
                        4,
                        "--save",
                        games))
                .isEqualTo(2);
        assertThat(err.toString(UTF_8)).contains("gave a bad move");
        assertThat(read(games))
                .map(game -> game.tags().get(Chapter.FIRST_PLAYER) + " "
                        + game.root().mainLine())
                .containsExactly("<html>Mock (A) [f2]", "<html>Mock (B) [f2]");
        assertThat(MockEngine.alive()).isZero();
    }

    @Test
    void badInputIsRefusedBeforeAnyGame() throws IOException {
        Path book = file("book.epd", SMALL);
        assertThat(List.of(
                        run("fair", "xxx/xxx/xxx o"),
                        run("fair", SMALL, "--games", 0),
                        run("fair", SMALL, "--save", folder.resolve("games.sgf")),
                        run("book", "tzaar", "--count", 1, "--from", SMALL, "--out", book),
                        run("book", "ataxx", "--count", 1000, "--out", folder.resolve("no/book.epd")),
                        run("match", "tzaar", "--book", book),
                        run("match", "ataxx", "--book", book, "--engine-b", "none"),
                        run("match", "ataxx", "--book", file("torn.epd", SMALL, "x3o/5/4/5/o3x x 0 1")),
                        run("match", "ataxx", "--engine-a", "none", "--threads", 2)))
                .containsOnly(2);
        assertThat(out.size()).isZero();
        assertThat(err.toString(UTF_8))
                .containsSubsequence(
                        "the game is over",
                        "--games is from 1",
                        "must end in .pgn",
                        "not of TZAAR",
                        "there is no folder",
                        "start 1 is of Ataxx",
                        "other engines do not know",
                        "torn.epd",
                        "not for --engine-a");
    }
}
