package etude.format;

import static org.assertj.core.api.Assertions.assertThat;

import etude.format.io.FormatException;
import etude.format.record.ShapeText;
import etude.game.Line;
import etude.game.Position;
import etude.games.tzaar.rules.Tzaar;
import etude.study.Chapter;
import etude.study.EvaluationGlyph;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.Notes;
import etude.study.Study;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** SGF as editors and people write it, whatever the site. */
class SgfTest {
    @ParameterizedTest
    @CsvSource({
        "KOI8-R, KOI8-R, Юля",
        "ISO-8859-2, ISO-8859-2, Łucja",
        "Shift_JIS, Shift_JIS, 表評",
        "ISO-8859-1, UTF-8, Zoë",
        "UTF-8, windows-1252, Zoë Müller",
        "KOI8-R, UTF-16, Юля"
    })
    void eachTreeIsReadInItsCharacterSet(String declared, String actual, String name) throws IOException {
        String tree = "(;FF[TZAAR]PW[" + name + "]CA[" + declared + "];W[kokp])\n";
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(tree.getBytes(actual));
        boolean joined = !actual.equals("UTF-16");
        file.write(joined ? "(;FF[TZAAR]CA[ISO-8859-7]PW[Ζωή])".getBytes("ISO-8859-7") : new byte[0]);

        assertThat(Samples.FORMATS.reader().read(file.toByteArray(), "").study().chapters())
                .extracting(chapter -> chapter.tags().get(Chapter.FIRST_PLAYER))
                .isEqualTo(joined ? List.of(name, "Ζωή") : List.of(name));
    }

    @Test
    void onlyTheCapitalsOfALongNameCount() throws FormatException {
        assertThat(Samples.chapter("(;FileFormat[TZAAR]PlayerBlack[B];White[kokp]Comment[Hm];Black[ksls-pass])"))
                .isEqualTo(Samples.chapter("(;FF[TZAAR]PB[B];W[kokp]C[Hm];B[ksls-pass])"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"see [1] below", "[1]", "nice :] really", "a [1] and [2]; (or [3]) so", "open [ only"})
    void aBracketInACommentNeedNotBeEscaped(String comment) throws FormatException {
        Chapter chapter = Samples.chapter("(;FF[TZAAR];W[kokp]C[" + comment + "];B[ksls-pass])");

        assertThat(chapter.root().children().get(0).notes().comment()).isEqualTo(comment);
        assertThat(Samples.moves(chapter)).isEqualTo("a5a4 a1b1 pass");
    }

    @Test
    void marksNamesGlyphsAndClocksAreNotes() throws FormatException {
        Notes notes = Samples.chapter(
                        "(;FF[TZAAR];W[kokp]C[Text]N[Name]LB[ko:A:1]CR[kp][kq]TR[kr]AR[ks:ls]GB[2]WL[61.5])")
                .root()
                .children()
                .get(0)
                .notes();

        assertThat(notes.comment()).isEqualTo("Name\nText");
        assertThat(notes.shapes())
                .extracting(ShapeText::write)
                .containsExactly("Ga4", "Ga3", "Ga2", "Ga1b1", "Ga5:A:1");
        assertThat(EvaluationGlyph.of(notes)).containsExactly(EvaluationGlyph.SECOND_WINNING);
        assertThat(notes.times().display()).isEqualTo("1:01 left");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ;W[kokp] oops ;B[ksls] | "oops" stands in no property
            ;W[kokp]ZZ[1]          | the property "ZZ" of a move is left out
            ;W[kokp]CR[zz]         | "CR[zz]" is left out
            AE[kp];W[kokp]         | AE edits the board
            CA[Klingon]            | the character set "Klingon" is unknown
            """)
    void whatIsLeftOutIsNamed(String rest, String warning) {
        assertThat(Samples.messages("(;FF[TZAAR]" + rest + ")"))
                .singleElement()
                .asString()
                .contains(warning);
    }

    @Test
    void noPropertyIsRepeatedInANodeSoAnEditorHasNoneToMerge() throws FormatException {
        Chapter chapter =
                Chapter.of("Game 1", Tzaar.GAME.start()).withTags(new TreeMap<>(Map.of("Own tag", "1", "Table", "2")));

        assertThat(Samples.AS_SGF.text(Study.of("", List.of(chapter))))
                .isEqualTo("(;FF[TZAAR]CA[UTF-8]XT[Own tag][1][Table][2])");
        assertThat(Samples.chapter("(;FF[TZAAR]XT[Own tag][1]XT[Table][2])")).isEqualTo(chapter);
    }

    @Test
    void aFinishedGameIsWrittenWithItsResult() throws FormatException {
        Position start = Tzaar.GAME.start();
        Line game = new Line(start, RandomStudies.line(start, 200, new Random(1)));
        Chapter chapter = Chapter.of("Game 1", start).withRoot(Node.EMPTY.withLine(MovePath.of(game.moves())));

        assertThat(Samples.AS_SGF.text(Study.of("", List.of(chapter))))
                .contains(game.endsInWin() ? "RE[W+]" : "RE[B+]");
    }
}
