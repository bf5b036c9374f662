package etude.workspace.compose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import etude.TestGames;
import etude.format.io.FormatException;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.study.Chapter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PresetsTest {
    private static final Position SMALL = Ataxx.GAME.parse("x1o/1-1/o1x o", Set.of(Ataxx.BLOCKED_ENDS));

    @TempDir
    Path home;

    private Presets presets() {
        return new Presets(home.resolve("data"), TestGames.MODULES.formats());
    }

    @Test
    void keepsPresetsWithTheirRulesByGameAndName() throws IOException {
        assertThat(presets().list()).isEmpty();
        presets().save("Mine", Ataxx.GAME.start());
        presets().save("Mine", Tzaar.GAME.start());
        presets().save("Mine", SMALL);

        assertThat(presets().list()).containsExactly(Chapter.of("Mine", SMALL), Chapter.of("Mine", Tzaar.GAME.start()));
    }

    @Test
    void theLastOneCanBeDeleted() throws IOException {
        presets().delete(presets().save("Mine", SMALL).get(0));

        assertThat(presets().list()).isEmpty();
    }

    @Test
    void aDamagedOrNewerFileIsLeftAsItIs() throws IOException {
        presets().save("Mine", SMALL);
        presets().save("Other", Ataxx.GAME.start());
        Path file = home.resolve("data/presets.etude.json");
        String whole = Files.readString(file);
        for (String text : Set.of(
                whole.substring(0, whole.length() - 30),
                whole.replace("x1o/1-1", "x1o/1?1"),
                whole.replaceFirst("\"version\": *1", "\"version\": 99"))) {
            Files.writeString(file, text);

            assertThatThrownBy(() -> presets().save("New", SMALL))
                    .isInstanceOf(FormatException.class)
                    .hasMessageContaining(file.toString());
            assertThat(file).hasContent(text);
        }
    }
}
