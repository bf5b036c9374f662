package etude.text;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.analysis.Level;
import etude.format.record.SideNames;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.idea.Explainer;
import etude.library.PlayerNames;
import etude.study.MoveTimes;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TranslationsTest {
    private static final Pattern PLACE = Pattern.compile("\\{(\\d+)");
    private static final Pattern NUMBER = Pattern.compile("\\{(\\d+),");

    @AfterEach
    void returnToEnglish() {
        Messages.translateInto(Language.ENGLISH);
    }

    @ParameterizedTest
    @EnumSource(names = "ENGLISH", mode = EnumSource.Mode.EXCLUDE)
    void aTranslationHasTheKeysAndPlaceholdersOfEnglish(Language language) throws IOException {
        List<String> faults = new ArrayList<>();
        for (Path english : MessagesTest.bundles()) {
            Path file = translation(english, language);
            if (!Files.exists(file)) {
                faults.add(file + " is missing");
                continue;
            }
            Properties source = read(english);
            Properties translated = read(file);
            Set<String> keys = new TreeSet<>(source.stringPropertyNames());
            keys.addAll(translated.stringPropertyNames());
            for (String key : keys) {
                String fault = faultOf(source.getProperty(key), translated.getProperty(key));
                if (!fault.isEmpty()) {
                    faults.add(key + ": " + fault);
                }
            }
        }
        assertThat(faults).isEmpty();
    }

    /** A value that English does not format as a number may be a text, for which a choice would throw. */
    private static String faultOf(String english, String translated) {
        if (english == null || translated == null) {
            return english == null ? "not in English" : "not translated";
        }
        if (!found(PLACE, translated).equals(found(PLACE, english))) {
            return "other placeholders";
        }
        return found(NUMBER, english).containsAll(found(NUMBER, translated))
                ? String.join(", ", MessagesTest.faultsOf(translated))
                : "a choice by what may be no number";
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '@',
            value = {
                "Saved @ @ not translated",
                "@ Gespeichert @ not in English",
                "{0} of {1} @ {0} von {0} @ other placeholders",
                "{0} left @ {0,choice,1#eins|1<viele} @ a choice by what may be no number",
                "Saved {0} @ {0} als %s @ another kind of placeholder"
            })
    void theCheckFindsEachFault(String english, String translated, String fault) {
        assertThat(faultOf(english, translated)).isEqualTo(fault);
    }

    @ParameterizedTest
    @EnumSource(names = "ENGLISH", mode = EnumSource.Mode.EXCLUDE)
    void everyPlaceholderIsFilledInEveryPluralForm(Language language) throws IOException {
        Messages.translateInto(language);
        for (Path english : MessagesTest.bundles()) {
            for (String key : read(english).stringPropertyNames()) {
                for (int number : List.of(0, 1, 2, 3, 4, 5, 1000)) {
                    assertThat(Messages.get(key, Collections.nCopies(10, number).toArray()))
                            .as(key)
                            .doesNotContain("{", "}");
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = "ENGLISH", mode = EnumSource.Mode.EXCLUDE)
    void aTranslationSaysThatAModelMadeIt(Language language) throws IOException {
        for (Path english : MessagesTest.bundles()) {
            assertThat(translation(english, language)).content().startsWith("# Model-translated");
        }
    }

    @Test
    void theSystemsLanguageIsFoundInAnyCountryAndAnUnknownOneGivesEnglish() {
        assertThat(Language.of(Locale.forLanguageTag("de-CH"))).isEqualTo(Language.GERMAN);
        assertThat(Language.of(Locale.CANADA_FRENCH)).isEqualTo(Language.FRENCH);
        assertThat(Language.of(Locale.JAPAN)).isEqualTo(Language.ENGLISH);
    }

    @Test
    void namesAndNumbersFollowTheLanguageThoughTheGameWasLoadedBeforeIt() {
        String rule = Ataxx.NO_MOVE_LIMIT.title();
        Messages.translateInto(Language.GERMAN);

        assertThat(Ataxx.GAME.sideName(Side.FIRST)).isEqualTo("Rot");
        assertThat(Ataxx.NO_MOVE_LIMIT.title()).isNotEqualTo(rule);
        assertThat(Messages.get("chapters.find.count", 1204)).startsWith("1.204 ");
        assertThat(MoveTimes.display(Duration.ofMillis(2500))).isEqualTo("2,5\u00a0s");
    }

    @Test
    void noCodeOfTheWindowAddsItsOwnPercentSign() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java/etude/ui"))) {
            assertThat(files.filter(Files::isRegularFile))
                    .isNotEmpty()
                    .allSatisfy(file ->
                            assertThat(file).content(StandardCharsets.UTF_8).doesNotContain("+ \"%\""));
        }
    }

    @Test
    void whatIsStoredOrReadStaysEnglish() {
        Messages.translateInto(Language.FRENCH);

        assertThat(SideNames.parse("red", Ataxx.GAME)).contains(Side.FIRST);
        assertThat(PlayerNames.ofSolver(Level.CLUB)).isEqualTo("Etude (Club player)");
    }

    @Test
    void aStoredExplanationIsOfferedOnlyInItsOwnLanguage() {
        Explainer explainer = TestGames.explainer(Ataxx.GAME, 1000);
        String english = explainer.edition();
        Messages.translateInto(Language.GERMAN);
        String german = explainer.edition();

        assertThat(List.of(english, german))
                .filteredOn(Explainer::isInOwnLanguage)
                .containsExactly(german);
        Messages.translateInto(Language.ENGLISH);
        assertThat(List.of(english, german))
                .filteredOn(Explainer::isInOwnLanguage)
                .containsExactly(english);
    }

    private static Path translation(Path english, Language language) {
        return english.resolveSibling(english.getFileName().toString().replace(".", "_" + language.code() + "."));
    }

    private static Set<String> found(Pattern place, String message) {
        return place.matcher(message).results().map(match -> match.group(1)).collect(Collectors.toSet());
    }

    private static Properties read(Path file) throws IOException {
        Properties read = new Properties();
        try (Reader text = Files.newBufferedReader(file)) {
            read.load(text);
        }
        return read;
    }
}
