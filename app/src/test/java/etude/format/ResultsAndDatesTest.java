package etude.format;

import static org.assertj.core.api.Assertions.assertThat;

import etude.format.io.FormatException;
import etude.games.ataxx.rules.Ataxx;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Notes;
import etude.study.Study;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultsAndDatesTest {
    private static final String SGF = "(;FF[TZAAR]%s;W[kokp])";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ½-½       | 1/2-1/2
            ½ – ½     | 1/2-1/2
            ½:½       | 1/2-1/2
            ½         | 1/2-1/2
            1/2       | 1/2-1/2
            0.5-0.5   | 1/2-1/2
            0,5-0,5   | 1/2-1/2
            0–1       | 0-1
            0 - 1     | 0-1
            1—0       | 1-0
            1:0       | 1-0
            1.0-0.0   | 1-0
            """)
    void aResultIsReadWhereverItStands(String written, String result) throws FormatException {
        for (String record : List.of(
                "[Result \"%s\"]\n\n1. f2 a2 *",
                "[Result \"%1$s\"]\n\n1. f2 a2 %1$s",
                "[Result \"?\"]\n\n1. f2 a2 %s",
                "1. f2 a2 %s",
                "1. f2 a2\n%s\n",
                SGF.formatted("RE[%s]"))) {
            Chapter chapter = Samples.chapter(record.formatted(written));

            assertThat(chapter.tags()).as(record).isEqualTo(Map.of(Chapter.RESULT, result));
            assertThat(chapter.root()
                            .find(MovePath.of(chapter.root().mainLine()))
                            .orElseThrow()
                            .notes())
                    .isEqualTo(Notes.NONE);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 1/2-1/2", "Draw, 1/2-1/2", "w+, 1-0", "B+Resign, 0-1", "Black wins, 0-1", "Void, ", "?, "})
    void sgfHasResultsOfItsOwn(String written, String result) throws FormatException {
        assertThat(Samples.chapter(SGF.formatted("RE[" + written + "]")).tags().get(Chapter.RESULT))
                .isEqualTo(result);
    }

    @Test
    void aFractionInASentenceIsNoResult() throws FormatException {
        assertThat(Samples.chapter("1. f2 a2 That was page 1/2").tags()).isEmpty();
    }

    @Test
    void aTagThatDisagreesWithTheMovesIsNamedInAnySpelling() {
        assertThat(Samples.messages("[Result \"0–1\"]\n\n1. f2 a2 ½-½"))
                .containsExactly("game 1, line 3, the moves end with 1/2-1/2, but the tag says 0-1, which is kept");
    }

    @Test
    void aStudyKeepsItsResultAsTypedAndStillKnowsIt() throws FormatException {
        Chapter typed = Chapter.of("Typed", Ataxx.GAME.start()).withTags(Map.of(Chapter.RESULT, "½-½"));
        Chapter saved = Samples.chapter(StudyFormat.JSON.text(Study.of("Test", List.of(typed))));

        assertThat(saved.tags()).containsEntry(Chapter.RESULT, "½-½");
        assertThat(saved.result()).contains("1/2-1/2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            20250325            | 2025.03.25
            March 25, 2025      | 2025.03.25
            2025-03-25          | 2025.03.25
            2025.03.??          | 2025.03.??
            2025-03-25 23:12:04 | 2025-03-25 23:12:04
            """)
    void aDateIsSpeltAsInPgnUnlessThatLosesSomething(String written, String date) throws FormatException {
        assertThat(Samples.chapter("[Date \"" + written + "\"]\n\n1. f2 *").tags())
                .containsEntry(Chapter.DATE, date);
        assertThat(Samples.chapter(SGF.formatted("DT[" + written + "]")).tags()).containsEntry(Chapter.DATE, date);
    }

    @Test
    void sgfIsWrittenWithItsOwnDates() throws FormatException {
        assertThat(Samples.AS_SGF.text(
                        Samples.read(SGF.formatted("DT[25.03.2025]")).study()))
                .contains("DT[2025-03-25]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Date   | DT | Date | 03/04/2025 | the date "03/04/2025" could have its day or its month first
            Date   | DT | Date | last week  | the date "last week" cannot be read
            Result | RE | RE   | 2-0        | the result "2-0" cannot be read
            """)
    void whatCannotBeReadIsKeptAndNamed(String tag, String property, String keptAs, String text, String warning)
            throws FormatException {
        ReadResult pgn = Samples.read("[Event \"Club\"]\n[" + tag + " \"" + text + "\"]\n\n1. f2 *");
        ReadResult sgf = Samples.read(SGF.formatted("\n" + property + "[" + text + "]"));

        assertThat(pgn.warnings())
                .isEqualTo(sgf.warnings())
                .singleElement()
                .asString()
                .startsWith("game 1, line 2, " + warning);
        assertThat(pgn.study().chapters().get(0).tags()).containsEntry(tag, text);
        assertThat(sgf.study().chapters().get(0).tags()).containsEntry(keptAs, text);
    }
}
