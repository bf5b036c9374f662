package etude.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import etude.TestGames;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.library.SampleGames;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryCommandTest {
    @TempDir
    Path folder;

    private final ByteArrayOutputStream errors = new ByteArrayOutputStream();

    private List<String> run(int status, String... words) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        errors.reset();
        String[] args = Stream.of(
                        Stream.of("library"), Stream.of(words), Stream.of("--library", folder + "/library.json"))
                .flatMap(part -> part)
                .toArray(String[]::new);
        assertThat(new EtudeCommand(TestGames.MODULES, InputStream.nullInputStream(), files -> {})
                        .execute(out, errors, args))
                .as(errors.toString(StandardCharsets.UTF_8))
                .isEqualTo(status);
        return out.toString(StandardCharsets.UTF_8).lines().toList();
    }

    @BeforeEach
    void addGames() throws IOException {
        Position start = Ataxx.GAME.parse("x1o/3/3 x 0 1");
        Path file = SampleGames.save(
                List.of(
                        SampleGames.game(start, "a2 b2", "First", "Ann", "Second", "Bob", "Date", "2025.03.09"),
                        SampleGames.game(start, "b2", "First", "Bob", "Second", "Ann"),
                        SampleGames.game(Ataxx.GAME.start(), "f2", "First", "Two\nlines")),
                folder.resolve("games.json"));
        assertThat(run(0, "add", file.toString())).containsExactly("Added 3 games.");
    }

    @Test
    void listsAndExplores() {
        assertThat(run(0, "games")).hasSize(3);
        assertThat(run(0, "games", "--player", "ANN", "--side", "first", "--since", "2025", "--json"))
                .singleElement()
                .asString()
                .contains("\"first\":\"Ann\"", "\"result\":\"o\"", "\"date\":\"2025.03.09\"", "\"length\":2");
        assertThat(run(0, "games", "--position", "o1x/2x/3 o 7 7"))
                .singleElement()
                .asString()
                .startsWith("1. Ann – Bob");
        assertThat(run(0, "explore", "3/3/o1x x 0 1", "--json"))
                .singleElement()
                .asString()
                .contains(
                        "\"games\":2,\"moves\"",
                        "{\"move\":\"b2\",\"games\":1,\"wins\":1,\"draws\":0,\"losses\":0}",
                        "{\"move\":\"c2\",\"games\":1,\"wins\":0,\"draws\":0,\"losses\":1}");
    }

    @Test
    void aReportReviewsWhatItHasTimeForAndKeepsIt() {
        assertThat(run(0, "report", "ann", "--time", "0").get(0)).startsWith("Ann, Ataxx: 2 games, 0 reviewed");
        assertThat(run(0, "report", "ann", "--all")).contains("   As Red, 1 game: 0 won, 0 drawn, 1 lost");
        JsonObject report = JsonParser.parseString(
                        run(0, "report", "ann", "--time", "0", "--json").get(0))
                .getAsJsonObject();
        assertThat(report.get("reviewed").getAsInt()).isEqualTo(2);
        assertThat(report.get("mistakes").toString())
                .contains("\"position\":\"x1o/3/3 x 0 1\",\"played\":[\"a2\"]", "\"reasons\":[{\"idea\":\"");
        assertThat(report.get("pending").getAsInt()).isZero();
    }

    @Test
    void aCopyIsMergedAndExportedWithItsNotes() throws IOException {
        Path later = Files.writeString(
                folder.resolve("later.pgn"),
                "[Black \"Cy\"]\n[White \"Di\"]\n1. f2 *\n\n[Black \"Cy\"]\n[White \"Di\"]\n[BlackElo \"1500\"]\n1. f2 {Mine} a2 *");
        assertThat(run(0, "add", later.toString()).get(0))
                .isEqualTo("Merged into 4. Cy – Di: more moves, notes or variations, tags");
        assertThat(run(0, "games", "--player", "Cy", "--json").get(0)).contains("\"ratings\":{\"x\":1500,\"o\":null}");

        Path out = folder.resolve("out.pgn");
        assertThat(run(0, "export", out.toString(), "--player", "Cy")).containsExactly("Exported 1 game to " + out);
        assertThat(out).content().contains("Mine").doesNotContain("Ann");
        run(2, "export", out.toString(), "--player", "Nobody");
        run(2, "export", out.toString(), "--game", "tzaar");
        assertThat(out).content().contains("Mine");
        run(2, "export", folder + "/out.sgf");
        assertThat(errors.toString(StandardCharsets.UTF_8)).contains("SGF cannot hold games of Ataxx");
    }

    @Test
    void anExportNeverOverwritesTheLibrary() throws IOException {
        byte[] before = Files.readAllBytes(folder.resolve("library.json"));
        run(2, "export", folder + "/./library.json");
        assertThat(errors.toString(StandardCharsets.UTF_8)).contains("would replace");
        assertThat(folder.resolve("library.json")).hasBinaryContent(before);
    }

    @Test
    void namesAreJoinedListedAndSeparated() {
        assertThat(run(0, "alias", "Anna", "ann", "Annie")).containsExactly("Anna now has 2 games.");
        assertThat(errors.toString(StandardCharsets.UTF_8)).contains("no game has a player named Annie");
        assertThat(run(0, "alias")).containsExactly("Annie counts as Anna", "ann counts as Anna");
        assertThat(run(0, "report", "Annie", "--time", "0").get(0)).startsWith("Anna, Ataxx: 2 games");
        assertThat(run(0, "alias", "--remove", "ANN")).containsExactly("ann no longer counts as Anna");
        assertThat(run(0, "games", "--player", "Anna")).isEmpty();
        run(2, "alias", "Anna");
        run(2, "alias", "Anna", "?");
        run(2, "alias", "--remove", "Bob");
    }

    @Test
    void badInputIsNamed() {
        for (List<String> words : List.of(
                List.of("add", "missing.pgn"),
                List.of("report", "Nobody"),
                List.of("games", "--since"),
                List.of("explore", "x9"))) {
            run(2, words.toArray(String[]::new));
            assertThat(errors.toString(StandardCharsets.UTF_8))
                    .contains(words.get(1))
                    .doesNotContain("internal error");
        }
    }
}
