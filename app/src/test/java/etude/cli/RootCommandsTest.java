package etude.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import etude.TestGames;
import etude.games.tzaar.rules.Tzaar;
import etude.puzzle.Fixtures;
import etude.text.Version;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The root command, and perft, solve, show and convert. */
class RootCommandsTest {
    private static final String START = "x5o/7/7/7/7/7/o5x x 0 1";
    private static final String WIN_IN_1 = "xo1/3/3 x 0 1";

    @TempDir
    Path folder;

    private final List<Path> opened = new ArrayList<>();
    private byte[] input = {};

    private record Run(int status, String out, String err) {
        List<JsonObject> objects() {
            return out.lines()
                    .map(line -> JsonParser.parseString(line).getAsJsonObject())
                    .toList();
        }
    }

    @Test
    void helpListsTheCommandsAndEachHasItsOwn() {
        assertThat(etude("--help").out()).contains("solve", "show", "convert", "perft", "engine", "puzzles");
        assertThat(etude("solve", "--help").out()).contains("--shortest", "no-move-limit");
        assertThat(etude("--version").out()).startsWith(Version.TITLE);
    }

    @Test
    void filesWithoutACommandGoToTheWindow() {
        assertThat(etude("a.pgn", "@b.sgf").status()).isZero();
        assertThat(opened).containsExactly(Path.of("a.pgn"), Path.of("@b.sgf"));
    }

    @Test
    void anExistingFileGoesToTheWindowToo() throws IOException {
        String file = write("game.pgn", "f2");

        assertThat(etude(file)).isEqualTo(new Run(0, "", ""));
        assertThat(opened).containsExactly(Path.of(file));
    }

    @ParameterizedTest
    @CsvSource({
        "x5o/7/7/7/7/7/o5x x 0 1, 3, 6460",
        "x5o/7/7/7/7/7/o5x x 0 1, 0, 1",
        "-x1/3/2o x 0 1, 1, 6",
        "--x/3/o2 x, 1, 5"
    })
    void perftCounts(String position, String depth, String count) {
        assertThat(etude("perft", position, depth)).isEqualTo(new Run(0, count + System.lineSeparator(), ""));
    }

    @Test
    void houseRulesApply() {
        assertThat(etude("perft", "x2/3/2o x 100 1", "1").out().strip()).isEqualTo("0");
        assertThat(etude("perft", "x2/3/2o x 100 1", "1", "--rule", "no-move-limit")
                        .out()
                        .strip())
                .isEqualTo("7");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            perft,x5o/7/6 x,1               | rank 1 has 6 squares
            perft,x2/3/2o x,-1              | DEPTH is from 0
            perft,x2/3/2o,x,0,1,3           | put it in quotation marks
            perft,x2/3/2o x,1,--rule=none   | Ataxx has no house rule "none"
            solve,chess                     | "chess" is not a position
            solve,x2/3/2o x,--time,NaN      | --time must be more than 0
            solve,x2/3/2o x,--threads,0     | --threads is from 1
            solve,x2/3/2o x,--lines,0       | --lines must be 1 or more
            solve,x2/3/2o x,--fast          | Unknown option: '--fast'
            show,absent.pgn                 | absent.pgn: there is no such file
            convert,a.pgn,b.txt             | must end in .json, .pgn or .sgf
            solv                            | neither a command nor a file
            """)
    void badInputGetsAPlainMessageAndStatus2(String args, String message) {
        Run run = etude(args.split(",", -1));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).startsWith("etude: ").contains(message).doesNotContain("Exception");
    }

    @Test
    void solveTellsAProofFromAnEstimate() {
        JsonObject proof =
                etude("solve", WIN_IN_1, "--shortest", "--json").objects().get(0);
        JsonObject estimate = etude("solve", START, "--time", "0.05", "--lines", "2", "--json")
                .objects()
                .get(0);

        assertThat(proof.toString())
                .startsWith(
                        "{\"position\":\"xo1/3/3 x 0 1\",\"verdict\":\"win\",\"turns\":1,\"shortest\":true,\"line\":[\"");
        assertThat(estimate.toString())
                .contains("\"verdict\":\"unknown\",\"turns\":null,\"shortest\":false", "\"nodes\":", "\"ms\":");
        assertThat(estimate.getAsJsonArray("lines")).hasSize(2);
        assertThat(etude("solve", WIN_IN_1, "--shortest").out()).contains("Red wins in 1 (proven): ");
        assertThat(etude("solve", START, "--time", "0.05").out())
                .contains("% (estimate): ")
                .doesNotContain("proven");
        assertThat(etude("solve", "x2/3/3 o").out()).contains("The game is over. Red wins");
    }

    @ParameterizedTest
    @CsvSource({"win, 2, true", "win, 1, false", "win, 3, false", "best, 0, false"})
    void showCallsAPuzzleProvenOnlyIfItCanProveIt(String goal, int turns, boolean proven) throws IOException {
        String study = """
                {"format": "etude-study", "version": 1,
                 "chapters": [{"game": "ataxx", "start": "%s", "puzzle": {"goal": "%s", "turns": %d}}]}
                """;
        String file = write("puzzle.json", study.formatted(Fixtures.ATAXX_WIN_IN_2, goal, turns));

        assertThat(etude("show", file, "--json").out()).contains("\"proven\":" + proven);
    }

    @Test
    void solveGoesOnToTheExactMargin() {
        String ending = "xx1/oxo/1oo o 0 1";
        assertThat(etude("solve", ending, "--margin", "--json").out()).contains("\"margin\":5,\"exact\":true");
        assertThat(etude("solve", ending, "--margin").out()).contains("Margin: Blue by 5");
        assertThat(etude("solve", Tzaar.GAME.start().text(), "--margin", "--time", "0.05", "--json")
                        .out())
                .contains("\"margin\":null,\"exact\":false");
    }

    @Test
    void solveNamesABadLineAndGoesOn() {
        input = (WIN_IN_1 + " ; a note\r\n\r\nnonsense\r\n-ox/3/3 o\r\n").getBytes(UTF_8);

        Run run = etude("solve", "-", "--json", "--threads", "1");

        assertThat(run.objects())
                .extracting(object -> object.get("position").getAsString())
                .containsExactly(WIN_IN_1, "-ox/3/3 o 0 1");
        assertThat(run.err()).startsWith("etude: line 3: \"nonsense\" is not a position");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void showGivesWhatTheRulesSayAndNotTheResultTag() throws IOException {
        String file =
                write("game.txt", "[Black \"Zoë\"]\n[FEN \"" + WIN_IN_1 + "\"]\n[Result \"0-1\"]\n1. a2 (1. a3a1) 0-1");

        assertThat(etude("show", file, "--json").out().strip()).isEqualTo("""
                {"name":"Zoë – ?","game":"ataxx","start":"xo1/3/3 x 0 1","moves":["a2"],"end":"xx1/x2/3 o 0 1",\
                "result":"x","nodes":2,"puzzle":null,"rules":[]}""");
        assertThat(etude("show", file).out()).contains("1. Zoë – ? (Ataxx)", "Red wins: Blue has no pieces left");
    }

    @Test
    void showWarnsOfAnIllegalMoveAndGivesTheMovesBeforeIt() throws IOException {
        String file = write("game.txt", "1. f2 a2\n2. d4");

        Run run = etude("show", file, "--json");

        assertThat(run.out()).contains("\"moves\":[\"f2\",\"a2\"]");
        assertThat(run.err()).contains(file, "line 2, move 2 (Red): d4 is illegal");
        assertThat(run.status()).isZero();
    }

    @Test
    void convertWritesTheFormatOfTheEnding() throws IOException {
        String source = write("game.txt", "1. f2 a2");
        String study = folder.resolve("game.etude.json").toString();
        String pgn = folder.resolve("game.PGN").toString();

        assertThat(etude("convert", source, study)).isEqualTo(new Run(0, "", ""));
        assertThat(etude("convert", study, pgn)).isEqualTo(new Run(0, "", ""));
        assertThat(Path.of(study)).content(UTF_8).contains("\"title\": \"game\"", "\"f2 a2\"");
        assertThat(Path.of(pgn)).content(UTF_8).contains("1. f2 a2 *");
    }

    @Test
    void aFailedConvertLeavesItsTargetAlone() throws IOException {
        String target = write("target.sgf", "(;FF[TZAAR])");
        for (String source : List.of(write("ataxx.txt", "f2"), write("prose.txt", "Hello"), target)) {
            assertThat(etude("convert", source, target).status()).isEqualTo(2);
            assertThat(Path.of(target)).hasContent("(;FF[TZAAR])");
        }
        assertThat(folder.toFile().list()).hasSize(3);
    }

    private String write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private Run etude(String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = new EtudeCommand(TestGames.MODULES, new ByteArrayInputStream(input), opened::addAll)
                .execute(out, err, args);
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }
}
