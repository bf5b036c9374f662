package etude.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MessagesTest {
    private static final Pattern USE =
            Pattern.compile("(?:Messages\\.get|(?:Sentence\\.|\\s)message)\\(\\s*\"([^\"]+)\"(,?)");
    private static final Map<String, Pattern> FAULTS = Map.of(
            "another kind of placeholder", Pattern.compile("%[\\d$.,+-]*[sdf]|<[a-z]+>|\\{\\}"),
            "a plural made by adding letters", Pattern.compile("\\}e?s\\b|\\(e?s\\)|[#<]e?s[|}]|\\p{L}\\{\\d,choice"),
            "a fragment", Pattern.compile("^[,;:. ]| $"));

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
            });
        }
        assertThat(used).isEqualTo(defined.stringPropertyNames());
    }

    @Test
    void everyMessageIsWholeAndHasOneKindOfPlaceholder() throws IOException {
        assertThat(entries())
                .isNotEmpty()
                .flatMap(entry -> faultsOf(entry.split("=", 2)[1]).stream()
                        .map(fault -> entry + " has " + fault)
                        .toList())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '@',
            value = {
                "Saved %s @ another kind of placeholder",
                "Move %1$d @ another kind of placeholder",
                "<first> wins @ another kind of placeholder",
                "You get {}. @ another kind of placeholder",
                "{0} has {1} {2}s @ a plural made by adding letters",
                "{0} game(s) @ a plural made by adding letters",
                "{0} game{0,choice,1#|1<s} @ a plural made by adding letters",
                ", and keeps the other {0} @ a fragment"
            })
    void theCheckFindsEachFault(String value, String fault) {
        assertThat(faultsOf(value)).containsExactly(fault);
    }

    static List<String> faultsOf(String value) {
        return FAULTS.keySet().stream()
                .filter(fault -> FAULTS.get(fault).matcher(value).find())
                .toList();
    }

    /** An apostrophe inside a choice, or a stray brace, would leave a placeholder unfilled. */
    @Test
    void everyPlaceholderIsFilledInEveryPluralForm() throws IOException {
        for (String entry : entries()) {
            for (int number : List.of(0, 1, 2, 1000)) {
                Object[] values = Collections.nCopies(10, number).toArray();
                assertThat(Messages.get(entry.split("=", 2)[0], values))
                        .as(entry)
                        .doesNotContain("{", "}");
            }
        }
    }

    @Test
    void everyBundleHasCommentedGroupsAndNoKeyTwice() throws IOException {
        assertThat(bundles())
                .filteredOn(file -> contentOf(file).lines().noneMatch(line -> line.startsWith("#")))
                .isEmpty();
        assertThat(entries().stream().map(entry -> entry.split("=", 2)[0])).doesNotHaveDuplicates();
    }

    @Test
    void noCodeFillsInOrRewritesAMessageAfterLookingItUp() throws IOException {
        Pattern rewriting = Pattern.compile(
                "Messages\\.get\\([^()]*\\)\\s*\\.(formatted|replace|toLowerCase|toUpperCase)|(format|Sentence\\.of)\\(\\s*(Locale\\.\\w+,\\s*)?Messages\\.get");
        assertThat(files("src/main/java", ".java"))
                .isNotEmpty()
                .filteredOn(file -> rewriting.matcher(contentOf(file)).find())
                .isEmpty();
    }

    @Test
    void aListHasCommasAndOneAnd() {
        assertThat(Messages.list(List.of("a"))).isEqualTo("a");
        assertThat(Messages.list(List.of("a", "b"))).isEqualTo("a and b");
        assertThat(Messages.list(List.of("a", "b", "c"))).isEqualTo("a, b and c");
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
    void theSystemsLanguageAloneChangesNothing() {
        Locale usual = Locale.getDefault();
        try {
            Locale.setDefault(Locale.GERMANY);
            ResourceBundle.clearCache();
            assertThat(Messages.get("chapters.find.count", 1204)).isEqualTo("1,204 places");
        } finally {
            Locale.setDefault(usual);
        }
    }

    /** Every line of the form {@code key=value}. */
    private static List<String> entries() throws IOException {
        return bundles().stream()
                .flatMap(file -> contentOf(file).lines())
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
    }

    private static String contentOf(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The English ones. */
    static List<Path> bundles() throws IOException {
        return Stream.concat(
                        files("src/main/resources/etude/text", ".properties").stream(),
                        files("src/main/resources/etude/games", ".properties").stream())
                .filter(file -> !file.getFileName().toString().contains("_"))
                .toList();
    }

    private static List<Path> files(String folder, String ending) throws IOException {
        try (Stream<Path> all = Files.walk(Path.of(folder))) {
            return all.filter(file -> file.toString().endsWith(ending)).toList();
        }
    }
}
