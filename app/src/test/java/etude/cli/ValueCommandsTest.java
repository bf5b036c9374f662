package etude.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import etude.TestGames;
import etude.game.Position;
import etude.games.tzaar.rules.Tzaar;
import etude.puzzle.Fixtures;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class ValueCommandsTest {
    private static final String DUEL = "7/7/7/7/7/7/xo5 x 0 1";

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    private int run(String... args) {
        return new EtudeCommand(TestGames.MODULES, new ByteArrayInputStream(new byte[0]), files -> {})
                .execute(out, err, args);
    }

    private JsonObject printed() {
        return JsonParser.parseString(out.toString(UTF_8)).getAsJsonObject();
    }

    @Test
    void movesListsEveryMoveWithItsProof() {
        assertThat(run("moves", "x2/-o-/--- x 0 1", "--time", "600", "--json")).isZero();

        assertThat(printed().getAsJsonArray("moves").asList())
                .map(JsonElement::getAsJsonObject)
                .map(move -> move.get("move").getAsString() + " "
                        + move.get("verdict").getAsString() + " " + move.get("turns"))
                .containsExactlyInAnyOrder("b3 win 1", "a3c3 win 1");
    }

    @Test
    void explainGivesLinesAndReasonsThatCanBeChecked() {
        assertThat(run("explain", DUEL, "A1-A3", "--json")).isZero();

        JsonObject why = printed();
        JsonObject reason = why.getAsJsonArray("reasons").get(0).getAsJsonObject();
        assertThat(why.get("conclusion").getAsString()).isEqualTo("worse");
        assertThat(why.get("played")).hasToString("[\"a1a3\"]");
        assertThat(why.getAsJsonArray("refutation")).hasSize(1);
        assertThat(reason.get("measure").getAsString()).isEqualTo("lost");
        assertThat(reason.get("side").getAsString()).isEqualTo("x");
        assertThat(reason.getAsJsonObject("better").get("line")).isEqualTo(why.get("better"));
        assertThat(reason.getAsJsonObject("better").get("value").getAsInt()).isZero();
        assertThat(reason.getAsJsonObject("played").get("value").getAsInt()).isOne();
    }

    @Test
    void solveDoesNotGiveTheMarginsLineThePositionsCountOfTurns() {
        assertThat(run("solve", Fixtures.ATAXX_FOUR_WINS, "--margin", "--shortest", "--time", "600"))
                .isZero();

        assertThat(out.toString(UTF_8).lines())
                .contains("  Red wins in 4 (proven)", "  Margin: Red by 3")
                .anyMatch(line -> line.startsWith("  Best for the margin: d1c3"));
    }

    @Test
    void forecastGivesOwnersForTheSideToMove() {
        assertThat(run("forecast", "x1---1o/-------/------- o 0 1", "--rule", "no-move-limit", "--json"))
                .isZero();

        assertThat(printed().get("owners")).hasToString("{\"a3\":0.0,\"b3\":0.0,\"f3\":1.0,\"g3\":1.0}");
    }

    @Test
    void forecastPrintsTheBoardAsAnEstimate() {
        assertThat(run("forecast", "x1---1o/-------/------- x 0 1")).isZero();

        assertThat(out.toString(UTF_8)).contains("An estimate", "as Red's", "   3 100 100   -   -   -   0   0");
    }

    @Test
    void explainNamesAThreat() {
        assertThat(run("explain", DUEL, "--threat")).isZero();
        assertThat(out.toString(UTF_8)).contains("The threat is ").contains("Red loses in 1");
    }

    @Test
    void explainTakesOneWholeTurn() {
        Position opened =
                Tzaar.GAME.start().play(Tzaar.GAME.start().legalMoves().get(0));

        assertThat(List.of(
                        run("explain", DUEL),
                        run("explain", DUEL, "a1a3", "b2"),
                        run("explain", DUEL, "g7"),
                        run("explain", opened.text(), opened.legalMoves().get(0).text()),
                        run("moves", DUEL, "--time", "0")))
                .containsOnly(2);
        assertThat(out.size()).isZero();
        assertThat(err.toString(UTF_8))
                .contains("or --threat", "without b2", "g7 is illegal", "not finished", "--time must");
    }
}
