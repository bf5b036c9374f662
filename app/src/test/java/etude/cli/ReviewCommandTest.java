package etude.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import etude.TestGames;
import etude.analysis.review.Review;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewCommandTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @TempDir
    private Path folder;

    private Path game;

    /** Red could take Blue's last piece, and jumps where it is taken itself. */
    @BeforeEach
    void writeGame() throws IOException {
        game = Files.writeString(folder.resolve("game.pgn"), "[FEN \"7/7/7/7/7/7/xo5 x 0 1\"]\n\n1. a1a3 a2 0-1\n");
    }

    private int review(String... options) {
        String[] args = Stream.concat(Stream.of("review", game.toString()), Stream.of(options))
                .toArray(String[]::new);
        return new EtudeCommand(TestGames.MODULES, new ByteArrayInputStream(new byte[0]), files -> {})
                .execute(out, err, args);
    }

    @Test
    void namesTheBlunderAndWritesTheReviewedStudy() throws IOException {
        Path reviewed = folder.resolve("reviewed.json");
        assertThat(review("--time", "30", "--out", reviewed.toString())).isZero();
        assertThat(out.toString(UTF_8))
                .contains("1. a1-a3  Blunder (won → lost).", "0 mistakes, 1 blunder", "Blue: accuracy 100%");
        assertThat(Review.storedIn(TestGames.MODULES
                        .formats()
                        .reader()
                        .read(reviewed)
                        .study()
                        .chapters()
                        .get(0)))
                .isPresent();
    }

    @Test
    void printsJson() {
        assertThat(review("--effort", "Quick", "--json")).isZero();
        JsonObject turn = JsonParser.parseString(out.toString(UTF_8))
                .getAsJsonObject()
                .getAsJsonArray("turns")
                .get(0)
                .getAsJsonObject();
        assertThat(turn.get("judgement").getAsString()).isEqualTo("blunder");
        assertThat(turn.get("before").getAsDouble()).isOne();
        assertThat(turn.get("after").getAsDouble()).isZero();
        assertThat(turn.getAsJsonArray("better")).hasSize(1);
        assertThat(turn.getAsJsonArray("refutation")).hasSize(1);
        assertThat(turn.getAsJsonArray("reasons")).isNotEmpty();
    }

    @Test
    void saysWhereAGameLeftTheOpeningTree() throws IOException {
        Files.writeString(game, "1. f2 a1c3 *\n");

        assertThat(review("--time", "0.01")).isZero();
        assertThat(out.toString(UTF_8)).contains("Blue left the opening tree with 1... a1-c3. The tree plays ");
    }

    @Test
    void refusesBadOptionsBeforeAnalysing() {
        assertThat(review("--chapter", "2")).isEqualTo(2);
        assertThat(review("--time", "NaN")).isEqualTo(2);
        assertThat(review("--effort", "hard")).isEqualTo(2);
        assertThat(review("--effort", "deep", "--time", "1")).isEqualTo(2);
        assertThat(review("--out", game.toString())).isEqualTo(2);
        assertThat(review("--out", folder.resolve("other.sgf").toString())).isEqualTo(2);
        assertThat(review("--out", folder.resolve("absent/other.json").toString()))
                .isEqualTo(2);
        assertThat(out.size()).isZero();
        assertThat(err.toString(UTF_8)).contains("from 1 to 1", "--time must", "another name", "no folder");
    }
}
