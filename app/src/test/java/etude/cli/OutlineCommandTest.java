package etude.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import etude.TestGames;
import etude.puzzle.Fixtures;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OutlineCommandTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    private int run(String... args) {
        return new EtudeCommand(TestGames.MODULES, InputStream.nullInputStream(), files -> {}).execute(out, err, args);
    }

    private JsonObject json(String position, String... options) {
        String[] args = Stream.concat(Stream.of("outline", position, "--json"), Stream.of(options))
                .toArray(String[]::new);
        assertThat(run(args)).isZero();
        return JsonParser.parseString(out.toString(UTF_8)).getAsJsonObject();
    }

    private static JsonObject first(JsonObject outline, String list) {
        return outline.getAsJsonArray(list).get(0).getAsJsonObject();
    }

    @Test
    void givesEachPartAsWholeTurns() {
        JsonObject outline = json(Fixtures.TZAAR_THREAT);

        assertThat(outline.get("turns").getAsInt()).isEqualTo(2);
        assertThat(outline.get("key")).hasToString("[\"i3i4\",\"h5d8\"]");
        assertThat(outline.get("threats")).hasToString("[[\"d8c7\"]]");
        assertThat(first(outline, "defences").get("answer")).hasToString("[\"d8a5\"]");
        assertThat(first(outline, "defences").get("replies").getAsInt()).isEqualTo(7);
        assertThat(first(outline, "tries").get("refutation")).hasToString("[\"c7i3\",\"pass\"]");
    }

    @Test
    void opensTheDefencesOfALongerWin() {
        JsonObject defence = first(json(Fixtures.TZAAR_WIN_IN_3), "defences");

        assertThat(defence.getAsJsonObject("outline").get("key")).isEqualTo(defence.get("answer"));
    }

    @Test
    void saysSoWhereNothingIsProven() {
        JsonObject outline = json("x5o/7/7/7/7/7/o5x x 0 1", "--nodes", "2000");

        assertThat(outline.get("turns").isJsonNull()).isTrue();
        assertThat(outline.getAsJsonArray("key")).isEmpty();
        assertThat(outline.get("text").getAsString()).startsWith("No win and no only defence is proven");
    }

    @Test
    void refusesADepthOfNone() {
        assertThat(run("outline", Fixtures.ATAXX_WIN_IN_2, "--depth", "0")).isEqualTo(2);
        assertThat(err.toString(UTF_8)).contains("--depth must be at least 1");
    }
}
