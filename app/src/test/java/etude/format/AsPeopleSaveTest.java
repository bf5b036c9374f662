package etude.format;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import etude.format.io.FormatException;
import etude.games.tzaar.rules.Tzaar;
import etude.study.Chapter;
import java.nio.ByteBuffer;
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


            What do you think of f2? See https://example.org/a/b/c ;-)
            --
            Red
            """;

    static Stream<Named<Function<String, byte[]>>> encodings() {
        return Stream.of(
                Named.of("UTF-8 with a mark", text -> ("\uFEFF" + text).getBytes(UTF_8)),
                Named.of("UTF-16LE with a mark", text -> ("\uFEFF" + text).getBytes(UTF_16LE)),
                Named.of("UTF-16BE with a mark", text -> ("\uFEFF" + text).getBytes(UTF_16BE)),
                Named.of("UTF-16LE", text -> text.getBytes(UTF_16LE)),
                Named.of("UTF-16BE", text -> text.getBytes(UTF_16BE)),
                Named.of("UTF-32LE", text -> ("\uFEFF" + text).getBytes(Charset.forName("UTF-32LE"))),
                Named.of("Windows-1252", text -> text.getBytes(WINDOWS)),
                Named.of("CRLF", text -> text.replace("\n", "\r\n").getBytes(UTF_8)),
                Named.of("CR", text -> text.replace('\n', '\r').getBytes(UTF_8)),
                Named.of("DOS end mark", text -> (text + (char) 0x1A).getBytes(UTF_8)),
                Named.of(
                        "from a terminal",
                        text -> text.replaceAll("(?m)^", (char) 0x1B + "[0;32m").getBytes(UTF_8)),
                Named.of("indented", text -> text.indent(4).getBytes(UTF_8)),
                Named.of("trailing spaces", text -> text.replace("\n", "  \n").getBytes(UTF_8)),
                Named.of("double spaced", text -> text.replace("\n", "\n\n").getBytes(UTF_8)),
                Named.of("in a mail", text -> (GREETING + text + SIGNATURE).getBytes(UTF_8)),
                Named.of("in a reply", text -> (GREETING + text.replaceAll("(?m)^", "> ") + SIGNATURE).getBytes(UTF_8)),
                Named.of("in a code block", text -> ("```\n" + text + "\n```\n").getBytes(UTF_8)));
    }

    @ParameterizedTest
    @MethodSource("encodings")
    void everyFormatGivesTheSameChapters(Function<String, byte[]> save) throws FormatException {
        for (String sample : Samples.ALL) {
            Reading reading = new StudyReader().read(save.apply(sample), "Test");

            assertThat(reading.warnings()).as(sample).isEmpty();
            assertThat(reading.study().chapters()).as(sample).isEqualTo(Samples.chapters(sample));
        }
    }

    static Stream<Named<UnaryOperator<String>>> retypings() {
        return Stream.of(
                Named.of("wrapped at spaces", text -> text.replaceAll("(.{20,36}) ", "$1\n")),
                Named.of("wrapped anywhere", text -> text.replaceAll("(.{45})(?=.)", "$1\n")),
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
    void joinedFilesMayDifferInEncoding() throws FormatException {
        byte[] first = Samples.PGN.getBytes(UTF_8);
        byte[] second = Samples.PGN.getBytes(WINDOWS);
        byte[] both = ByteBuffer.allocate(first.length + second.length)
                .put(first)
                .put(second)
                .array();

        assertThat(new StudyReader().read(both, "Test").study().chapters())
                .extracting(chapter -> chapter.tags().get(Chapter.EVENT))
                .containsExactly("Café cup", "Café cup");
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
