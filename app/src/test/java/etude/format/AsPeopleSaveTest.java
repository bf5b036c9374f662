package etude.format;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import etude.format.io.FormatException;
import etude.games.tzaar.rules.Tzaar;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A file as people really save it gives the same as a clean one. */
class AsPeopleSaveTest {
    private static final Charset WINDOWS = Charset.forName("windows-1252");
    private static final String GREETING = """
            From: player@example.org
            Subject: game 3 [urgent]
            Date: 12/05/2024

            Hello (again), here is the game where b2 was a mistake:

            """;
    private static final String SIGNATURE = """


            What do you think of k9? See https://example.org/a/b/c ;-)
            --
            Red
            """;

    static Stream<Named<Function<String, byte[]>>> encodings() {
        return Stream.of(
                Named.of("UTF-8 with a mark", text -> ("\uFEFF" + text).getBytes(UTF_8)),
                Named.of("UTF-16LE with a mark", text -> ("\uFEFF" + text).getBytes(UTF_16LE)),
                Named.of("UTF-16BE with a mark", text -> ("\uFEFF" + text).getBytes(UTF_16BE)),
                Named.of("Windows-1252", text -> text.getBytes(WINDOWS)),
                Named.of("CRLF", text -> text.replace("\n", "\r\n").getBytes(UTF_8)),
                Named.of("CR", text -> text.replace('\n', '\r').getBytes(UTF_8)),
                Named.of("DOS end mark", text -> (text + (char) 0x1A).getBytes(UTF_8)),
                Named.of("indented", text -> text.indent(4).getBytes(UTF_8)),
                Named.of("trailing spaces", text -> text.replace("\n", "  \n").getBytes(UTF_8)),
                Named.of("double spaced", text -> text.replace("\n", "\n\n").getBytes(UTF_8)),
                Named.of("in a code block", text -> ("```\n" + text + "\n```\n").getBytes(UTF_8)));
    }

    @ParameterizedTest
    @MethodSource("encodings")
    void everyFormatGivesTheSameChapters(Function<String, byte[]> save) throws FormatException {
        for (String sample : Samples.ALL) {
            ReadResult reading = Samples.FORMATS.reader().read(save.apply(sample), "Test");

            assertThat(reading.warnings()).as(sample).isEmpty();
            assertThat(reading.study().chapters()).as(sample).isEqualTo(Samples.chapters(sample));
        }
    }

    static Stream<Named<UnaryOperator<String>>> retypings() {
        return Stream.of(
                Named.of("wrapped at spaces", text -> text.replaceAll("(.{20,36}) ", "$1\n")),
                Named.of("from a terminal", text -> text.replaceAll("(?m)^", (char) 0x1B + "[0;32m")),
                Named.of("in a mail", text -> GREETING + text + SIGNATURE),
                Named.of("in a reply", text -> GREETING + text.replaceAll("(?m)^", "> ") + SIGNATURE),
                Named.of("no-break spaces", text -> text.replace(' ', '\u00A0')),
                Named.of("curly quotes", text -> text.replaceAll("\"([^\"]*)\"", "“$1”")),
                Named.of("tabs", text -> text.replace(' ', '\t')));
    }

    @ParameterizedTest
    @MethodSource("retypings")
    void everyRecordGivesTheSameGames(UnaryOperator<String> retype) throws FormatException {
        for (String sample : records()) {
            assertThat(games(retype.apply(sample))).as(sample).isEqualTo(games(sample));
        }
    }

    @Test
    void letterCaseMattersOnlyWhereItTellsTheSidesApart() throws FormatException {
        for (String sample : List.of(Samples.PGN, Samples.BOARDSPACE, Samples.POSITIONS, Samples.MOVES)) {
            assertThat(games(sample.toUpperCase(Locale.ROOT))).isEqualTo(games(sample));
            assertThat(games(sample.toLowerCase(Locale.ROOT))).isEqualTo(games(sample));
        }
        for (String sample : List.of(
                Samples.LITTLE_GOLEM, Samples.PYCHESS, Tzaar.GAME.start().text())) {
            assertThatThrownBy(() -> Samples.read(sample.toUpperCase(Locale.ROOT)))
                    .hasMessageContaining("letter case");
            assertThatThrownBy(() -> Samples.read(sample.toLowerCase(Locale.ROOT)))
                    .hasMessageContaining("letter case");
        }
    }

    @Test
    void recordsOfSeveralKindsMayShareAFile() throws FormatException {
        List<String> parts = List.of(
                Samples.PGN,
                Samples.LITTLE_GOLEM,
                Samples.BOARDSPACE,
                Samples.LITTLE_GOLEM,
                Samples.PYCHESS,
                Samples.PGN);
        List<String> expected = new ArrayList<>();
        for (String part : parts) {
            expected.addAll(games(part));
        }

        assertThat(games(String.join("\n\uFEFF", parts))).isEqualTo(expected);
        assertThat(games(String.join("", parts.stream().map(String::strip).toList())))
                .isEqualTo(expected);
        assertThat(games(Samples.PGN.strip().repeat(2))).hasSize(2);
    }

    @Test
    void theMailAroundARecordIsKeptAsComments() throws FormatException {
        for (String sample : records()) {
            String study = StudyFormat.JSON.text(
                    Samples.read(GREETING + sample + SIGNATURE).study());

            assertThat(study)
                    .as(sample)
                    .contains(
                            "the game where b2 was a mistake:",
                            "What do you think of k9? See https://example.org/a/b/c");
        }
        assertThat(Samples.read(GREETING + Samples.STUDY.replaceAll("(?m)^", "> ") + SIGNATURE)
                        .warnings())
                .containsExactly("the text around the study is left out");
    }

    @Test
    void linesThatAreCutInMidWordGiveTheSameGamesOrAMessage() throws FormatException {
        for (String sample : records()) {
            for (int width = 20; width < 90; width++) {
                String cut = sample.replaceAll("(.{" + width + "})(?=.)", "$1\n");
                if (Samples.messages(cut).isEmpty()) {
                    assertThat(games(cut)).as(cut).isEqualTo(games(sample));
                }
            }
        }
    }

    @Test
    void utf32AndUtf16WithoutAMarkAreRefusedByName() {
        byte[] utf32 = ("\uFEFF" + Samples.PGN).getBytes(Charset.forName("UTF-32LE"));
        assertThatThrownBy(() -> Samples.FORMATS.reader().read(utf32, "Test")).hasMessageContaining("UTF-32");
        assertThatThrownBy(() -> Samples.FORMATS.reader().read(Samples.PGN.getBytes(UTF_16LE), "Test"))
                .hasMessageContaining("UTF-16 without a byte-order mark");
    }

    private static List<String> records() {
        return Samples.ALL.stream()
                .filter(sample -> !sample.equals(Samples.STUDY))
                .toList();
    }

    private static List<String> games(String text) throws FormatException {
        return Samples.chapters(text).stream()
                .map(chapter -> chapter.start() + ": " + Samples.moves(chapter) + ", "
                        + chapter.root().descendants())
                .toList();
    }
}
