package etude.format;

import static org.assertj.core.api.Assertions.assertThat;

import etude.format.io.FormatException;
import etude.games.ataxx.rules.Ataxx;
import etude.study.Chapter;
import etude.study.Node;
import etude.study.Notes;
import etude.study.Study;
import etude.study.TextLimits;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LongTextTest {
    private static final String TOO_LONG = "word ".repeat(200_000);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1. f2 {%s} a2                              | f2 a2 | a comment is left out: it is longer than 100,000
            1. f2 a2 %s                                | f2 a2 | a comment is left out
            (;FF[TZAAR];W[kokp]C[%s])                  | a5a4  | a comment is left out
            (;FF[TZAAR];W[kokp]) %s                    | a5a4  | the text beside game 1 is left out
            (;FF[TZAAR];W[kokp]LB[kp:%s])              | a5a4  | a label is left out: it is longer than 10,000
            (;FF[TZAAR]GN[%s];W[kokp])                 | a5a4  | the chapter's name is left out
            [Event "%s"] 1. f2 *                       | f2    | the tag "Event" is left out: it is longer than 10,000
            [StudyName "%s"] 1. f2 *                   | f2    | the study's title is left out
            """)
    void aRecordLosesOnlyTheTextThatIsTooLong(String record, String moves, String warning) throws FormatException {
        ReadResult result = Samples.read(record.formatted(TOO_LONG));

        assertThat(result.warnings()).singleElement().asString().contains(warning);
        assertThat(Samples.moves(result.study().chapters().get(0))).isEqualTo(moves);
        assertThat(StudyFormat.JSON.text(result.study())).doesNotContain("word");
    }

    @Test
    void aCommentOfTheGreatestLengthIsKept() throws FormatException {
        String longest = "x".repeat(TextLimits.COMMENT);

        assertThat(Samples.chapter("{" + longest + "} 1. f2").root().notes().comment())
                .isEqualTo(longest);
        assertThat(Samples.messages("{" + longest + "} {y} 1. f2"))
                .singleElement()
                .asString()
                .contains("a comment is left out");
    }

    @Test
    void aStudyFileOpensWholeWhateverItsTexts() throws FormatException {
        Chapter chapter = Chapter.of(TOO_LONG, Ataxx.GAME.start())
                .withTags(Map.of(Chapter.EVENT, TOO_LONG))
                .withRoot(Node.EMPTY.withNotes(Notes.NONE.withComment(TOO_LONG)));
        Study study = Study.of(TOO_LONG, List.of(chapter));
        ReadResult result = Samples.read(StudyFormat.JSON.text(study));

        assertThat(result.studyFile()).isTrue();
        assertThat(result.study().equals(study)).isTrue();
    }
}
