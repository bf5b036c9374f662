package etude.format;

import static etude.format.Samples.chapter;
import static etude.format.Samples.chapters;
import static etude.format.Samples.moves;
import static etude.format.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import etude.format.io.FormatException;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.study.Chapter;
import etude.study.Notes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lists of positions, Waltz files, bare lists of moves, and pasting. */
class LooseTextTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "f2 a1a3 g1e1",
                "F2 A1-A3 G1-E1",
                "1.f2 a1a3 2.g1e1",
                "1) f2, a1 - a3 2) g1–e1.",
                "f2\na1a3\ng1e1\n",
                "f2; a1a3; g1e1",
                "1\tf2\ta1a3\n2\tg1e1",
                "1: f2 a1-\na3 2: g1e1",
                "1. f2\n1... a1a3\n2. g1e1",
                "1. f2\n2. a1a3\n3. g1e1",
                "# My game\nf2,a1a3,g1e1",
                "My game: f2 a1a3 g1e1",
                "position startpos moves f2 a1a3 g1e1",
                "1. P@f2 Pa3 2. Pge1",
                "1.\nf2\na1a3\n2.\ng1e1",
                "x5o/7/7/7/7/7/o5x x 0 1\n\n1. f2 a1a3 2. g1e1",
                "x5o/7/7/7/7/7/o5x x 1. f2 a1a3 2. g1e1",
                "position fen x5o/7/7/7/7/7/o5x x 0 1 moves f2 a1a3 g1e1",
                "x5o/7/7/7/7/7/o5x x\n1 f2 a1a3\n2 g1e1"
            })
    void movesAreReadHoweverTheyAreTyped(String text) throws FormatException {
        Chapter chapter = chapter(text);

        assertThat(chapter.start().text()).isEqualTo(Ataxx.GAME.start().text());
        assertThat(moves(chapter)).isEqualTo("f2 a1a3 g1e1");
    }

    @Test
    void aSidesNameSaysWhoMoves() throws FormatException {
        Chapter named = chapter("Blue: a2\nRed: f2\nBlue: b2");
        assertThat(named.start().sideToMove()).isEqualTo(Side.SECOND);
        assertThat(moves(named)).isEqualTo("a2 f2 b2");
        assertThat(named.root().notes()).isEqualTo(Notes.NONE);
        assertThat(read("7/7/7/2x1o2/7/7/7 x 0 1\nBlue: d3").warnings())
                .singleElement()
                .asString()
                .contains("line 2", "played for Red");
        assertThat(read("Ann: a2\nBob: f2").warnings()).first().asString().contains("line 1", "a2");
        assertThat(chapter("[Red \"Ann\"]\n[Blue \"Bob\"]\n1. f2").tags())
                .containsEntry(Chapter.FIRST_PLAYER, "Ann")
                .containsEntry(Chapter.SECOND_PLAYER, "Bob");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1. f2 a2 // not 2. b6\n2. g2", "1. f2 a2 /* 2. b6 */ 2. g2", "1. f2 a2 // 2. g2"})
    void aProgrammersRemarkIsAComment(String text) throws FormatException {
        assertThat(moves(chapter(text))).isEqualTo("f2 a2 g2");
    }

    @Test
    void bareListsAreNotJoinedInSilence() throws FormatException {
        assertThat(chapters("Game A\nf2 a2\nGame two: b6 f6"))
                .extracting(Samples::moves)
                .containsExactly("f2 a2", "b6 f6");
        assertThat(read("f2 a2\n-----\nb6 f6").warnings())
                .singleElement()
                .asString()
                .contains("line 3", "same game");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Blue to move: %s", "%s\nBlue to move\nd3", "Blue to play\n%s", "%s (Blue to move)"})
    void wordsMayGiveABareBoardItsSide(String text) throws FormatException {
        assertThat(chapter(text.formatted("7/7/7/2x1o2/7/7/7")).start().sideToMove())
                .isEqualTo(Side.SECOND);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x5o|7|3-3|7|7|7|o5x x",
                "x5o\\7\\3-3\\7\\7\\7\\o5x x",
                "x5o%2F7%2F3-3%2F7%2F7%2F7%2Fo5x+x",
                "[Note \"from x5o/7/3-3/7/7/7/o5x x\"]"
            })
    void aStartThatIsNotTakenIsNamed(String start) throws FormatException {
        assertThat(read(start + "\n1. f2 a2").warnings())
                .singleElement()
                .asString()
                .contains("played from the usual start");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Blue to move: %s", "%s\nBlue to play", "%s (Blue to move)\nd3"})
    void wordsThatContradictThePositionsSideAreNamed(String text) throws FormatException {
        assertThat(read(text.formatted("7/7/7/2x1o2/7/7/7 x 0 1")).warnings())
                .singleElement()
                .asString()
                .contains("give Blue the move", "to Red");
        assertThat(read(text.formatted("7/7/7/2x1o2/7/7/7 o 0 1")).warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1. f2 or 1. b6 a2", "1. f2 and also 1. b6 a2 2. c6"})
    void aChoiceOfMovesIsNotMadeInSilence(String text) throws FormatException {
        assertThat(read(text).warnings()).singleElement().asString().contains("line 1", "1. f2");
    }

    @Test
    void aStartMayFollowTheFirstNumber() throws FormatException {
        assertThat(chapter("1. {x5o/7/3-3/7/7/7/o5x x 0 1} f2").start().text()).contains("3-3");
    }

    @Test
    void theMovesTellTheGame() throws FormatException {
        assertThat(chapter("1. A5×A4 1... A1×B1 pass").start()).isEqualTo(Tzaar.GAME.start());
        assertThat(chapter("Z@c3 t@E9").start().text()).endsWith("w place");
        assertThat(chapters("1. f2 a2\n1. g2 b2 1-0\nf1 b1"))
                .extracting(Samples::moves)
                .containsExactly("f2 a2", "g2 b2", "f1 b1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a5a4 a1b1-a2a3", "A5-A4 A1×B1/A2-A3", "1. a5a4 a1xb1+a2a3"})
    void aTzaarTurnMayBeOneWord(String text) throws FormatException {
        assertThat(moves(chapter(text))).isEqualTo("a5a4 a1b1 a2a3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"d1 0000 e1", "d1 -- e1", "d1 e1", "1. P@d1 2. P@e1"})
    void aForcedPassMayBeLeftOut(String text) throws FormatException {
        assertThat(moves(chapter("o----/-----/--x2 x\n" + text))).isEqualTo("d1 0000 e1");
    }

    @Test
    void anIllegalMoveAddsNoPass() throws FormatException {
        ReadResult reading = read("o----/-----/--x2 x\nd1 a1");

        assertThat(moves(reading.study().chapters().get(0))).isEqualTo("d1");
        assertThat(reading.warnings()).singleElement().asString().contains("(Blue): a1 is illegal");
    }

    @Test
    void aMistypedMoveIsNotSkipped() throws FormatException {
        assertThat(read("f2\na2\nwhat\ng2").warnings())
                .singleElement()
                .asString()
                .contains("line 3, \"what\" is no move");
        assertThat(read("1. f2 a2\n2. gg bb").warnings())
                .singleElement()
                .asString()
                .contains("line 2");
        assertThat(read("f2 a2 g22x b2").warnings())
                .singleElement()
                .asString()
                .contains("\"g22x\" is not an Ataxx move");
    }

    @Test
    void eachPositionIsAChapterWithItsNotes() throws FormatException {
        ReadResult reading = read("""
                # Openings
                x5o/7/7/7/7/7/o5x x 0 1 ;D1 16 ;D2 256
                2. "P2/3/2p b - - 3 4"
                x5o/7/7/7/6/7/o5x x 0 1
                %s; f2 is a note here
                x5o/7/7/7/7/7/o5x
                x2/3/2o x -1 1
                x2/3/2o o bm b2; id "7"
                """.formatted(Tzaar.GAME.start()));

        assertThat(reading.study().chapters())
                .extracting(chapter -> chapter.name() + ": " + chapter.start() + " "
                        + chapter.root().notes().comment())
                .containsExactly(
                        "Position 1: x5o/7/7/7/7/7/o5x x 0 1 Openings\nD1 16 ;D2 256",
                        "Position 2: x2/3/2o o 3 4 ",
                        "Position 4: " + Tzaar.GAME.start() + " f2 is a note here",
                        "Position 7: x2/3/2o o 0 1 bm b2; id \"7\"");
        assertThat(reading.warnings())
                .satisfiesExactly(
                        warning -> assertThat(warning).contains("line 4", "rank 3 has 6 squares"),
                        warning -> assertThat(warning).contains("line 6", "the side to move"),
                        warning -> assertThat(warning).contains("line 7", "the clock is a whole number"));
    }

    @Test
    void aWaltzFileGivesItsPositions() throws FormatException {
        assertThat(chapters(Samples.WALTZ + Samples.WALTZ.substring(1)))
                .extracting(chapter -> chapter.start().text())
                .containsExactly(
                        "Z2..../r...../......./....R.../T....z3../......../......./.....t/R.... b first",
                        "Z2..../r...../......./....R.../T....z3../......../......./.....t/R.... w first");
        assertThatThrownBy(() -> read(Samples.WALTZ.strip().replaceFirst(" 0$", "")))
                .hasMessage("line 1: a Waltz position has 163 whole numbers, but this has 162");
    }

    @Test
    void pastedMovesGoOnFromTheBoardOrElseFromTheStart() throws FormatException {
        Position current = Ataxx.GAME.start().play("f2");

        assertThat(paste("a2 e3", current).start()).isEqualTo(current);
        assertThat(paste("1. f2 a2", current).start()).isEqualTo(Ataxx.GAME.start());
        assertThat(paste(Samples.PGN, current)).isEqualTo(chapter(Samples.PGN));
        assertThatThrownBy(() -> paste("d4", current))
                .hasMessageContainingAll("nor the position on the board", "d4 is illegal");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '  '                             | it is empty
            Dear all, see you on 12/05/2024. | holds no study, game record, position or list of moves
            [GameType "20"] 1. 32-28 19-23 * | another game (draughts)
            (;GM[24]SU[yinsh 1]P0[id "a"])   | another game ("yinsh")
            <html><body>404</body></html>    | holds no study, game record, position or list of moves
            """)
    void otherTextIsRefusedPlainly(String text, String message) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(FormatException.class).hasMessageContaining(message);
    }

    private static Chapter paste(String text, Position current) throws FormatException {
        return Samples.FORMATS.reader().paste(text, current).study().chapters().get(0);
    }
}
