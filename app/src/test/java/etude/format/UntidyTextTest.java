package etude.format;

import static org.assertj.core.api.Assertions.assertThat;

import etude.format.io.FormatException;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.study.Chapter;
import etude.study.Study;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Games as people type and paste them. In the tables, ¶ is a line break and HOLES a start with obstacles. */
class UntidyTextTest {
    private static final String HOLES = "x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1";

    /** A start from which either side can play d3. */
    private static final String CLOSE = "7/7/7/2x1o2/7/7/7 x 0 1";

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '`', textBlock = """
            1. b6 f6 - a quiet start¶2. c7 e7                  § 1. b6 f6 { a quiet start } 2. c7 e7
            1. b6 f6 -- quiet¶2. c7 e7 -- again                § 1. b6 f6 { quiet } 2. c7 e7 { again }
            Hello all,¶¶1) b6 f6¶Red waits.¶2) c7¶Won 30-19    § { Hello all, } 1. b6 f6 { Red waits. } 2. c7 { Won 30-19 }
            tom42 - bob7¶1. b6                                 § { tom42 - bob7 } 1. b6
            Board 2, 1–0: we played 1. b6 f6 2. c7             § { Board 2, 1–0: we played } 1. b6 f6 2. c7
            1. b6 (solid) f6 :( 2. c7 [see above]              § 1. b6 { solid } 1... f6 { :( } 2. c7 { see above }
            1. b6 0:03 f6 -0.2¶2. c7                           § 1. b6 { 0:03 } 1... f6 { -0.2 } 2. c7
            1. b6 f6 ; 2. f2!¶2. c7                            § 1. b6 f6 { 2. f2! } 2. c7
            1. b6 f6; 2. f2!¶2. c7                             § 1. b6 f6 { 2. f2! } 2. c7
            1. b6 f6 I feared 2. f2 a2¶2. c7                   § 1. b6 f6 { I feared 2. f2 a2 } 2. c7
            1. b6 f6 2. c7 e7¶2. f2 was better.¶3. f2          § 1. b6 f6 2. c7 e7 { 2. f2 was better. } 3. f2
            1. b6 f6¶f2 is the usual move.¶2. c7               § 1. b6 f6 { f2 is the usual move. } 2. c7
            1. b6¶[Blue is fine]¶1... f6                       § 1. b6 { Blue is fine } 1... f6
            1. b6 f6 1-0¶{Time}¶¶It was close.                 § 1. b6 f6 { Time&#10;It was close. }
            * 1. b6 f6¶* 2. c7                                 § 1. b6 f6 2. c7
            **1. b6** f6 **2. c7!**                            § 1. b6 f6 2. c7 $1
            | 1 | b6 | f6 |¶| 2 | c7 | |                       § 1. b6 f6 2. c7
            1;b6;f6¶2;c7;                                      § 1. b6 f6 2. c7
            Move 1: b6 - f6¶Move 2: c7                         § 1. b6 f6 2. c7
            1 . b6 ... f6 2 . c7 3.                            § 1. b6 f6 2. c7
            <p>1. b6&nbsp;f6<br>2. c7</p>                      § 1. b6 f6 2. c7
            Red: b6¶Blue: f6                                   § 1. b6 f6
            1. b6+= f6+- 2. c7 = e7 ∞ 3. f2N!? +/- a2 ∓        § 1. b6 $14 f6 $18 2. c7 $10 e7 $13 3. f2 $146 $5 $16 a2 $17
            1. b6 {[%clk 1:02:03] so} f6 { movetime 1500 }     § 1. b6 { so [%clk 1:02:03] } 1... f6 { [%emt 0:00:01.5] }
            1. b6 (1... a2) f6                                 § 1. b6 f6 ( 1... a2 )
            1. b6 (1. f2 (1... b2) a2) f6                      § 1. b6 ( 1. f2 a2 ( 1... b2 ) ) 1... f6
            1. b6 f6 (2. f2) 2. c7                             § 1. b6 f6 2. c7 ( 2. f2 )
            1. b6 f6 2. c7 (1. f2 a2) e7                       § 1. b6 ( 1. f2 a2 ) 1... f6 2. c7 e7
            1. b6 ({Also} 1. b6 a2) f6 ({a note})              § 1. b6 f6 { a note } ( 1... a2 { Also } )
            1. b6 f6 (or 1... a2) 2. c7 [2. f2 is slow] e7     § 1. b6 f6 ( 1... a2 { or } ) 2. c7 ( 2. f2 { is slow } ) 2... e7
            """)
    void everyWordIsAMoveOrANote(String text, String expected) throws FormatException {
        assertThat(movetext(Samples.chapter(filled(text)))).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[Event \"a\"]¶Start position: HOLES¶¶",
                "[Event \"a\"]¶¶HOLES¶",
                "HOLES¶[Event \"a\"]¶¶",
                "; FEN HOLES¶[Event \"a\"]¶¶",
                "[FEN HOLES]¶",
                "[fen: 'HOLES']¶",
                "[FEN &quot;HOLES&quot;]¶",
                "[SetUp \"HOLES\"]¶",
                "[Start Position \"HOLES\"]¶",
                "[FEN \"HOLES\"]¶HOLES¶",
                "{From HOLES} ",
                "Starting from HOLES we played ",
                "[HOLES] ",
                "x5o/7/2-1-2/7/2-1-2/7/o5x¶",
                "R5B/7/2-1-2/7/2-1-2/7/B5R R 0 1¶",
                "b5w/7/2#1#2/7/2#1#2/7/w5b b¶",
                "https://example.org/ataxx?fen=P5p/7/2*1*2/7/2*1*2/7/p5P_w_0_1¶"
            })
    void aStartIsFoundInAnyUsualPlace(String head) throws FormatException {
        Chapter chapter = Samples.chapter(filled(head + "1. b6 f6"));

        assertThat(chapter.start().text()).isEqualTo(HOLES);
        assertThat(Samples.moves(chapter)).isEqualTo("b6 f6");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            Game 1: b6 f6¶Game 2: f2                    § b6 f6, f2
            ## Game 1¶1. b6¶¶## Game 2¶1. f2            § b6, f2
            - 1. b6 f6 1-0¶- 1. f2 0-1                  § b6 f6, f2
            1) 1. b6 f6¶2) 1. f2                        § b6 f6, f2
            1. b6 f6¶¶[Event "a"]¶1. f2 *¶1... a2¶HOLES § 'b6 f6, f2, a2, '
            HOLES¶[Event "a"]¶[FEN "CLOSE"]¶1. b4       § ', b4'
            1. b6¶(;FF[TZAAR];W[kokp])¶a5a4 a1b1        § b6, a5a4, a5a4 a1b1
            position startpos moves b6¶position startpos moves b6 f6 § b6, b6 f6
            [FEN "startpos"]¶1. a5a4 a1b1 2. a2a3 a4b4  § a5a4 a1b1 a2a3 a4b4
            1. a5a4 a1b1 2. a4b4                        § a5a4 a1b1 pass a4b4
            o----/-----/--x2 x¶1. d1 Z0 2. e1           § d1 0000 e1
            """)
    void gamesAreToldApart(String text, String games) throws FormatException {
        assertThat(Samples.chapters(filled(text)).stream().map(Samples::moves).collect(Collectors.joining(", ")))
                .isEqualTo(games);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '`', textBlock = """
            CLOSE¶1. -- d3                  § ``       § line 2, move 1 (Red): "--", or pass is illegal
            CLOSE¶b4 Z0 d3                  § b4       § Blue can move, and so may not pass
            CLOSE¶1... d3                   § ``       § the number "1..." does not fit
            CLOSE¶1. - d3                   § ``       § does not fit
            CLOSE¶1. b4 f4 ... d3           § b4 f4    § the number "..." does not fit
            CLOSE¶1. b4 2. d3               § b4 d3    § "d3" is played for Blue, though its number could be
            CLOSE¶1. b4 f4 2. b5 3. d3      § b4 f4 b5 § the number "3." does not fit
            1. b6 f6¶3. c7                  § b6 f6 c7 § line 2, the number "3." is out of order
            7. b6 f6                        § b6 f6    § the number "7." is out of order
            1. b6 f6 and then 2. c7         § b6 f6 c7 § "2. c7" could be a remark
            1. b6 is met by f6¶2. c7        § b6 f6 c7 § "f6" stands in a sentence, and is read as the move
            1. b6 is met by f6              § b6       § "f6" stands in a sentence, and is kept as a comment
            1. b6 f6 ; 2. c7                § b6 f6    § since ";" begins one
            1. b6 fG                        § b6       § "fG" is no move
            1. b6 {one f6 2. c7 {two}       § b6       § its "}" may be missing
            1. b6 f6 (1... f6 2. c7)        § b6 f6    § goes on beyond the game's last move
            1. b6 f6 (5. c7) 2. f2          § b6 f6 f2 § in a variation
            b6 f6¶¶c7 e7                    § b6 f6 c7 e7 § read as part of the same game
            x . . o¶. # . .¶o . . x¶1. b6   § b6       § a drawn board is not read
            1. b6¶[FEN "HOLES"]             § b6       § tags that follow moves
            HOLES¶¶[Event "a"]¶1. b6        § ``       § not from the position above
            [Result "0-1"]¶1. b6 1-0        § b6       § but the tag says 0-1
            """)
    void whatCouldBeReadInTwoWaysIsNamed(String text, String moves, String warning) throws FormatException {
        ReadResult reading = Samples.read(filled(text));

        assertThat(Samples.moves(reading.study().chapters().get(0))).isEqualTo(moves);
        assertThat(reading.warnings()).singleElement().asString().contains(warning);
    }

    @Test
    void whatFollowsAFaultyMoveIsKeptAsText() throws FormatException {
        Chapter chapter =
                Samples.read("1. b6 f6 2. d4 e7\n3. c7 1-0").study().chapters().get(0);

        assertThat(movetext(chapter)).isEqualTo("1. b6 f6 { Not read: 2. d4 e7&#10;3. c7 }");
        assertThat(chapter.tags()).containsEntry(Chapter.RESULT, "1-0");
    }

    @Test
    void aCommentBetweenTwoGamesGoesToTheOneThatItTouches() throws FormatException {
        assertThat(Samples.chapters(filled("1. b6 1-0¶{One}¶¶{Also one}¶¶{Two}¶[Event \"a\"]¶1. f2")))
                .map(UntidyTextTest::movetext)
                .containsExactly("1. b6 { One&#10;Also one }", "{ Two } 1. f2");
    }

    @Test
    void aHeadingNamesItsGame() throws FormatException {
        assertThat(Samples.chapter("Game\u00A07: 1. b6").name()).isEqualTo("Game 7");
    }

    @Test
    void tagsNeedNoQuotationMarks() throws FormatException {
        assertThat(Samples.chapter("[Event Spring open]\n[black Smith, J]\n[Board: 3]\n\n1. b6")
                        .tags())
                .isEqualTo(Map.of("Event", "Spring open", "First", "Smith, J", "Board", "3"));
    }

    @Test
    void cutegamesCallsTheFirstSideWhiteAndItsGamesSurviveAnExport() throws FormatException {
        ReadResult reading = Samples.read("[Site \"CuteGames\"]\n[white \"A\"]\n[black \"B\"]\n\n1. b6 *");
        String exported = Samples.AS_PGN.text(reading.study());

        assertThat(reading.study().chapters().get(0).name()).isEqualTo("A – B");
        assertThat(exported).contains("[Black \"A\"]");
        assertThat(Samples.chapter(exported).name()).isEqualTo("A – B");
    }

    @Test
    void aFinishedGameGetsItsResultUnlessItIsPastedOntoTheBoard() throws FormatException {
        Position start = Ataxx.GAME.parse("xo1/3/3 x");

        assertThat(Samples.chapter(start.text() + "\n1. a2").tags()).isEqualTo(Map.of("Result", "1-0"));
        assertThat(Samples.FORMATS
                        .reader()
                        .paste("a2", start)
                        .study()
                        .chapters()
                        .get(0)
                        .tags())
                .isEmpty();
    }

    @Test
    void aPlainExportHasTheMainLineAlone() throws FormatException {
        Study study = Samples.read("{Go} 1. b6! {good} (1. f2) f6 ± 1-0").study();

        assertThat(Samples.AS_PGN.plain().text(study)).endsWith("]\n\n1. b6 f6 1-0\n\n");
    }

    private static String filled(String text) {
        return text.replace('¶', '\n').replace("HOLES", HOLES).replace("CLOSE", CLOSE);
    }

    private static String movetext(Chapter chapter) throws FormatException {
        String pgn = Samples.AS_PGN.text(Study.of("", List.of(chapter))).strip();
        return pgn.substring(pgn.indexOf("\n\n") + 2, pgn.lastIndexOf(' '));
    }
}
