package etude.format;

import static org.assertj.core.api.Assertions.assertThat;

import etude.format.io.FormatException;
import etude.games.ataxx.rules.Ataxx;
import etude.study.Chapter;
import etude.study.Node;
import etude.study.Notes;
import etude.study.Study;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LongTextTest {
    private static final String LONG = "word ".repeat(200_000).strip();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1. f2 {%s} a2                              | f2 a2
            1. f2 a2 %s                                | f2 a2
            (;FF[TZAAR];W[kokp]C[%s])                  | a5a4
            (;FF[TZAAR];W[kokp]) %s                    | a5a4
            (;FF[TZAAR];W[kokp]LB[kp:%s])              | a5a4
            (;FF[TZAAR]GN[%s];W[kokp])                 | a5a4
            [Event "%s"] 1. f2 *                       | f2
            [StudyName "%s"] 1. f2 *                   | f2
            """)
    void aRecordKeepsItsTextsWholeAlsoThroughAnExport(String record, String moves) throws FormatException {
        ReadResult result = Samples.read(record.formatted(LONG));
        Chapter chapter = result.study().chapters().get(0);
        String exported = Samples.FORMATS.recordFormat(chapter.game()).text(Study.of("", List.of(chapter)));
        Chapter again = Samples.chapter(exported);

        assertThat(result.warnings()).isEmpty();
        assertThat(Samples.moves(chapter)).isEqualTo(moves);
        assertThat(StudyFormat.JSON.text(result.study()).contains(LONG)).isTrue();
        assertThat(again.root().equals(chapter.root())
                        && again.name().equals(chapter.name())
                        && again.tags().entrySet().containsAll(chapter.tags().entrySet()))
                .isTrue();
    }

    @Test
    void aStudyFileOpensWholeWhateverItsTexts() throws FormatException {
        Chapter chapter = Chapter.of(LONG, Ataxx.GAME.start())
                .withTags(Map.of(Chapter.EVENT, LONG))
                .withRoot(Node.EMPTY.withNotes(Notes.NONE.withComment(LONG)));
        Study study = Study.of(LONG, List.of(chapter));
        ReadResult result = Samples.read(StudyFormat.JSON.text(study));

        assertThat(result.studyFile()).isTrue();
        assertThat(result.study().equals(study)).isTrue();
    }
}
