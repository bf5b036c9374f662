package etude.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class MessagesTest {
    private static final Pattern USE = Pattern.compile("Messages\\.get\\(\\s*\"([^\"]+)\"(,?)");

    @AfterEach
    void returnToEnglish() {
        Messages.translateInto(Locale.ROOT);
    }

    @Test
    void everyKeyIsDefinedAndUsedAndGetsValuesIfItHasPlacesForThem() throws IOException {
        Properties defined = new Properties();
        for (Path file : bundles()) {
            try (Reader text = Files.newBufferedReader(file)) {
                defined.load(text);
            }
        }
        Set<String> used = new HashSet<>();
        for (Path file : files("src/main/java", ".java")) {
            USE.matcher(Files.readString(file)).results().forEach(use -> {
                used.add(use.group(1));
                assertThat(Messages.get(use.group(1)).contains("{0"))
                        .as(use.group(1))
                        .isEqualTo(!use.group(2).isEmpty());
                if (!use.group(2).isEmpty()) {
                    assertThat(Messages.get(use.group(1), 2, 2, 2, 2, 2))
                            .as(use.group(1))
                            .doesNotContain("{");
                }
            });
        }
        assertThat(used).isEqualTo(defined.stringPropertyNames());
    }

    @Test
    void noControlIsGivenItsWordsInTheCode() throws IOException {
        Pattern literal = Pattern.compile(
                "(new (JLabel|JButton|JCheckBox|Menu)|setText|setToolTipText|setAccessibleName|\\.tip|Plain\\.\\w+)\\(\\s*\"(?!Etude)\\p{Alpha}|new Command\\(\\s*\"[^\"]*\",\\s*\"");
        assertThat(files("src/main/java/etude/ui", ".java"))
                .isNotEmpty()
                .allSatisfy(file -> assertThat(literal.matcher(Files.readString(file))
                                .results()
                                .map(MatchResult::group))
                        .isEmpty());
    }

    @Test
    void aTranslationHasItsOwnOrderAndNumbersAndWhatItLacksStaysEnglish() {
        Messages.translateInto(Locale.GERMANY);
        assertThat(Messages.get("files.open")).isEqualTo("Öffnen…");
        assertThat(Messages.get("files.saved", "Anna's {1}")).isEqualTo("Anna's {1} ist gespeichert, und so bleibt's");
        assertThat(Messages.get("library.gameCount", 1204)).isEqualTo("1.204 Partien");
        assertThat(Messages.get("files.quit")).isEqualTo("Quit");
        assertThat(Messages.get("ataxx.obstacle")).isEqualTo("Obstacle");
    }

    @Test
    void theSystemsLanguageAloneChangesNothing() {
        Locale usual = Locale.getDefault();
        try {
            Locale.setDefault(Locale.GERMANY);
            ResourceBundle.clearCache();
            assertThat(Messages.get("library.gameCount", 1204)).isEqualTo("1,204 games");
        } finally {
            Locale.setDefault(usual);
        }
    }

    private static List<Path> bundles() throws IOException {
        return Stream.concat(
                        files("src/main/resources/etude/text", ".properties").stream(),
                        files("src/main/resources/etude/games", ".properties").stream())
                .toList();
    }

    private static List<Path> files(String folder, String ending) throws IOException {
        try (Stream<Path> all = Files.walk(Path.of(folder))) {
            return all.filter(file -> file.toString().endsWith(ending)).toList();
        }
    }
}
