package etude.format;

import static etude.format.Samples.chapter;
import static etude.format.Samples.chapters;
import static etude.format.Samples.moves;
import static etude.format.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import etude.format.io.FormatException;
import etude.games.ataxx.rules.Ataxx;
import etude.study.Chapter;
import etude.study.Node;
import etude.study.Study;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PgnTest {
    private static final String TAGS = "[Event \"Test\"]\n\n";

    @Test
    void blackMovesFirstAndUnknownTagsAreKept() throws FormatException {
        Chapter chapter = chapter("[black \"A\"]\n[white \"B \"the\" C\"]\n[Odd \"C:\\dir\\\"]\n\n1. f2 0-1");

        assertThat(chapter.name()).isEqualTo("A – B \"the\" C");
        assertThat(chapter.tags())
                .isEqualTo(Map.of("First", "A", "Second", "B \"the\" C", "Odd", "C:\\dir\\", "Result", "0-1"));
        assertThat(chapter.start()).isEqualTo(Ataxx.GAME.start());
    }

    @Test
    void ratingsFollowThePlayersColours() throws FormatException {
        assertThat(chapter("[BlackElo \"1500\"]\n1. f2").tags()).isEqualTo(Map.of(Chapter.FIRST_RATING, "1500"));
        assertThat(chapter("[BlackElo \"1500\"]\n1. P@f2").tags()).isEqualTo(Map.of(Chapter.SECOND_RATING, "1500"));
        assertThat(chapter("(;FF[TZAAR]WR[1500]RO[2])").tags())
                .isEqualTo(Map.of(Chapter.FIRST_RATING, "1500", Chapter.ROUND, "2"));
    }

    @Test
    void onlyTheStandardTagsAreDroppedWhenBlank() throws FormatException {
        assertThat(chapter("[Event \"?\"][Black \"?\"][Result \"*\"][Odd \"?\"] *")
                        .tags())
                .isEqualTo(Map.of("Odd", "?"));
    }

    @Test
    void pychessCallsTheFirstSideWhiteAndHasNoMoveLimit() throws FormatException {
        Chapter chapter = chapter(Samples.PYCHESS);

        assertThat(chapter.tags()).containsEntry(Chapter.FIRST_PLAYER, "Red");
        assertThat(chapter.start().text()).isEqualTo("x5o/7/3-3/7/7/7/o5x x 0 1");
        assertThat(chapter.start().rules()).containsExactly(Ataxx.NO_MOVE_LIMIT);
        assertThat(moves(chapter)).isEqualTo("b6 a2 f2 b1 f2e4 b1c3 b6b4 g7e7 g2 a1c1 a6 f6 f1 d1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x5o/7/7/7/7/7/o5x x             | 1. g1f2 a1-a3      | x5o/7/7/7/7/7/o5x x 0 1   | f2 a1a3
            startpos                        | 1... a2 2. f2      | x5o/7/7/7/7/7/o5x o 0 1   | a2 f2
            x5o/7/7/7/7/7/o5x               | 1. ... a2          | x5o/7/7/7/7/7/o5x o 0 1   | a2
            b5w/7/7/7/7/7/w5b w 2 9         | 9...a2 10.f2       | x5o/7/7/7/7/7/o5x o 2 9   | a2 f2
            P5p/7/7/7/7/7/p5P[] b - - 1 2   | 2... P@a2 Pe1+     | x5o/7/7/7/7/7/o5x o 1 2   | a2 g1e1
            x--3/---3/---3/5o x 0 1         | 0000 f2 pass f3 null f4 a4a4 | x--3/---3/---3/5o x 0 1 | 0000 f2 0000 f3 0000 f4 0000
            P**3/***3/***3/5p w 0 1         | 1. Pa4 P@f2        | x--3/---3/---3/5o x 0 1   | 0000 f2
            P10/11/11/11/11/11/11/11/11/11/10p w 0 1 | Pc10 P@k2 P@d11 Pk1i1 P11f11 | x10/11/11/11/11/11/11/11/11/11/10o x 0 1 | a11c10 k2 d11 k1i1 d11f11
            """)
    void startsAndMovesAreReadInEverySpelling(String fen, String text, String start, String moves)
            throws FormatException {
        Chapter chapter = chapter("[FEN \"" + fen + "\"]\n" + text);

        assertThat(chapter.start().text()).isEqualTo(start);
        assertThat(moves(chapter)).isEqualTo(moves);
    }

    @Test
    void commentsGlyphsAndNestedVariationsAreKept() throws FormatException {
        Node root = chapter(TAGS + """
                {Start} 1. f2!? {One
                  comment [%clk 0:01] [%cal Ga1a3]} ({Or} 1. g2 $14 a2 (1... b2?? ; to the line's end
                2. f1)) (1. f2 b1) 1... a2 * {Last}
                """).root();
        Node first = root.children().get(0);
        Node other = root.children().get(1);

        assertThat(root.notes().comment()).isEqualTo("Start");
        assertThat(root.descendants()).isEqualTo(7);
        assertThat(first.notes().comment()).isEqualTo("One comment");
        assertThat(first.notes().glyphs()).containsExactly(5);
        assertThat(first.notes().shapes()).hasSize(1);
        assertThat(root.mainLine()).hasToString("[f2, a2]");
        assertThat(first.children().get(0).notes().comment()).isEqualTo("Last");
        assertThat(other.notes().comment()).isEqualTo("Or");
        assertThat(other.notes().glyphs()).containsExactly(14);
        assertThat(other.children().get(1).notes().glyphs()).containsExactly(4);
        assertThat(other.children().get(1).notes().comment()).isEqualTo("to the line's end");
    }

    @ParameterizedTest
    @CsvSource({
        "1. f2 resigns, 1-0",
        "1. f2 a2 2. resign, 0-1",
        "1. f2 Black resigns, 0-1",
        "1. f2 a2 White resigned 1-0, 1-0"
    })
    void aResignationIsKeptAsTags(String text, String result) throws FormatException {
        assertThat(chapter(TAGS + text).tags())
                .containsEntry("Result", result)
                .containsEntry("Termination", "resignation");
    }

    @Test
    void oneBadGameDoesNotStopTheRest() throws FormatException {
        ReadResult reading = read("""
                [Event "1"]
                1. f2 a2
                2. d4 b2 (2... b1) 3. g2 1-0

                [Event "2"]
                [FEN "x5o/7/8/o5x x"]
                1. f2

                [Event "3"]
                1. f2 (1. g2 g2 2. f1) a2 {never closed

                [Event "4"]

                [Event "5"]
                1. P@b6 P@a2 2. Pc7 P@b2 3. P@b6 P@b1 4. Pd5

                [Event "6"]
                1. g2 1/2-1/2

                1. f1 b1
                """);

        assertThat(reading.study().chapters())
                .extracting(Samples::moves)
                .containsExactly("f2 a2", "f2 a2", "", "b6 a2 a7c7 b2", "g2", "f1 b1");
        assertThat(reading.warnings())
                .containsExactly(
                        "game 1, line 3, move 2 (Red): d4 is illegal: Red has no piece next to d4",
                        "game 2, line 5, left out: the FEN tag is faulty: rank 2 has 8 squares, but rank 4 has 7",
                        "game 3, line 10, move 1 (Blue), in a variation: g2 is illegal: g2 is occupied",
                        "game 3, line 10, a comment is never closed, and holds the rest of the game",
                        "game 5, line 15, move 3 (Red): \"P@b6\", or b6 is illegal: b6 is occupied");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1. P@b6 P@a2 2. Pf4      | Pf4 is illegal
            1. P@b7 P@a2 2. Pb5      | Pb5 is ambiguous: the pieces on a7 and b7 can jump to b5
            1. f2 zz9 2. g2          | move 1 (Blue): "zz9" is not an Ataxx move
            1. f2 0000               | Blue can move, and so may not pass
            1. f2 (1. g2             | a variation is never closed
            """)
    void aFaultIsNamed(String text, String warning) throws FormatException {
        assertThat(read(TAGS + text).warnings()).singleElement().asString().contains(warning);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [Event "x"] 1. e4 e5 2. Nf3 Nc6                                | (chess)
            1. e4 e5 2. Nf3 Nc6 3. Bb5 Nf6                                 | (chess)
            rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1       | (chess)
            [FEN "4k3/8/8/8/8/8/8/4K3 w - - 0 1"] *                        | (chess)
            [Variant "Shogi"] 1. P-76                                      | ("Shogi")
            (;GM[1]FF[4]SZ[19];B[pd])                                      | (Go)
            (;FF[4]EV[hex.ch.1]SZ[13];W[aa])                               | ("hex")
            (;GM[Yinsh]SU[Yinsh]P0[id "a"];P0[0 Start P0])                 | ("Yinsh")
            """)
    void anotherGameIsNamed(String text, String game) {
        assertThatThrownBy(() -> read(text)).hasMessageContaining("a record of another game " + game);
    }

    @Test
    void aGameIsWrittenAsOtherProgramsExpect() throws FormatException {
        assertThat(Samples.AS_PGN.text(read(Samples.PGN).study())).isEqualTo("""
                [Event "Café cup"]
                [Black "Red"]
                [White "Blue"]
                [Result "1-0"]
                [FEN "x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1"]

                1. f2 a2 2. g1e1 { a jump } ( 2. g2 b2 ) 2... g7e7 3. a7b5 a2b4 4. f2d2 d6 5. e1f3 a1a3 1-0

                """);
    }

    @Test
    void aFinishedGameIsWrittenWithItsResult() throws FormatException {
        String pgn = Samples.AS_PGN.text(read("xo1/3/3 x\n1. a2").study());

        assertThat(pgn).contains("[Result \"1-0\"]").endsWith("1. a2 1-0\n\n");
    }

    @Test
    void aCommentCannotBreakOutOfItsBraces() throws FormatException {
        Chapter plain = chapter("f2");
        Chapter chapter =
                plain.withRoot(plain.root().withNotes(plain.root().notes().withComment("} 1. g2 {")));

        String pgn = Samples.AS_PGN.text(Study.of("", List.of(chapter)));

        assertThat(pgn).contains("{ &#125; 1. g2 &#123; } 1. f2");
        assertThat(chapters(pgn)).containsExactly(chapter);
    }
}
