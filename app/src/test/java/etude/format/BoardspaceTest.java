package etude.format;

import static etude.format.Samples.chapter;
import static etude.format.Samples.chapters;
import static etude.format.Samples.moves;
import static etude.format.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;

import etude.format.io.FormatException;
import etude.study.Chapter;
import etude.study.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardspaceTest {
    private static final String STANDARD = "SU[tzaar-standard 5]";
    private static final String OPENING = "Capture A 5 A 4, Done, Capture A 1 B 1, ";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Move A 2 A 3, Done                                    | a2a3
            Move A 2 A 3                                          | a2a3
            Capture A 2 A 3, Done                                 | a2a3
            PICKB a 2, dropcap A 3, DONE                          | a2a3
            Pickb A 3, Dropb A 3, Pickb A 2, Dropb A 3, Done      | a2a3
            Pickb A 2, Dropb A 3, Pickb A 3, Dropb B 2, Done      | a2b2
            Move A 2 A 3, Pickb A 3, Dropb A 2, Pass, Done        | pass
            Pass, Pass, Move A 2 A 3, Done                        | a2a3
            Resign, Resign, Move A 2 A 3, Done                    | a2a3
            Done                                                  | pass
            """)
    void takeBacksLeaveOnlyWhatWasPlayed(String commands, String last) throws FormatException {
        Chapter chapter = chapter(game(STANDARD, OPENING + commands));

        assertThat(moves(chapter)).isEqualTo("a5a4 a1b1 " + last);
        assertThat(chapter.root().descendants()).isEqualTo(3);
        assertThat(chapter.tags()).doesNotContainKey(Chapter.RESULT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Capture C 3 C 4, Done, Capture B 3 B 4, Move D 6 D 7 | rrRtt/tttTtR/tTRztTT/trzTRtTZ/RRZztTtT/ZTzTztTr/ZtrZrrR/RrTrzt/TTTRZ
            Capture G 3 G 2, Done, Capture I 5 H 6, Move F 6 E 6 | RRRrr/RrzRtT/zzTttrt/tTTzTZTt/ZtZRTtZR/trRRtrrT/TrTTZTt/rTztzT/tZtTt
            """)
    void aSeedGivesTheNewOrTheOldLayoutWhicheverReplays(String commands, String layout) throws FormatException {
        assertThat(chapter(game("SU[Tzaar-random 7]", commands)).start().text()).isEqualTo(layout + " w open");
    }

    @Test
    void placementsAreMovesAndCanBeTakenBack() throws FormatException {
        String commands =
                "Pick wr 2, Dropb A 1, Pickb A 1, Dropb A 2, Done, Pick br 1, Drop br 1, OnBoard br 0 E 9, Done";

        assertThat(moves(chapter(game("SU[tzaar-custom 1]", commands)))).isEqualTo("Z@a2 T@e9");
    }

    @Test
    void aCommentBelongsToThePositionAfterItsNode() throws FormatException {
        String sgf = game(STANDARD, OPENING + "Move A 2 B 2, Pickb B 2, Dropb A 3, Done")
                .replace("A 1 B 1]", "A 1 B 1]C[one]")
                .replace("A 2 B 2]", "A 2 B 2]C[taken back]")
                .replace("Dropb A 3]", "Dropb A 3]C[two]");
        Node second = chapter(sgf).root().children().get(0).children().get(0);

        assertThat(second.notes().comment()).isEqualTo("one\ntaken back");
        assertThat(second.children().get(0).notes().comment()).isEqualTo("two");
    }

    @Test
    void theColourMapSaysWhoIsWhite() throws FormatException {
        assertThat(chapter(game(STANDARD, OPENING + "Pass")).name()).isEqualTo("zero – one");
        assertThat(chapter(game(STANDARD + "CM[1,0]", OPENING + "Pass")).name()).isEqualTo("one – zero");
    }

    @Test
    void coloursAreSwappedIfBlackOpened() throws FormatException {
        Chapter chapter = chapter(game(STANDARD + "CM[1,0]", "Capture A 4 A 5, Done"));

        assertThat(chapter.start().text()).startsWith("TTTTt/");
        assertThat(moves(chapter)).isEqualTo("a4a5");
        assertThat(chapter.name()).isEqualTo("zero – one");
    }

    @ParameterizedTest
    @CsvSource({"Resign, 1-0, resignation", "WinOnTime, 0-1, time forfeit"})
    void anEndOffTheBoardIsKeptAsTags(String verb, String result, String termination) throws FormatException {
        Chapter chapter = chapter(game(STANDARD + "RE[Spiel gewonnen]", OPENING + verb + ", Done"));

        assertThat(moves(chapter)).isEqualTo("a5a4 a1b1");
        assertThat(chapter.tags())
                .containsEntry(Chapter.RESULT, result)
                .containsEntry("Termination", termination)
                .containsEntry("RE", "Spiel gewonnen");
    }

    @Test
    void aSecondTreeIsADebugLogUnlessItIsAnotherGame() throws FormatException {
        String first = game(STANDARD, OPENING + "Pass");

        assertThat(chapters(first + game(STANDARD, "Pickb Z 9"))).hasSize(1);
        assertThat(chapters(first + "(;P-1[state dump]P0[1 Pickb")).hasSize(1);
        assertThat(chapters(first + game("SU[tzaar-standard 6]", OPENING + "Pass")))
                .hasSize(2);
    }

    @Test
    void anIllegalActionKeepsTheTurnsFirstOne() throws FormatException {
        ReadResult reading = read(game(STANDARD, OPENING + "Move A 2 I 5, Done"));

        assertThat(moves(reading.study().chapters().get(0))).isEqualTo("a5a4 a1b1");
        assertThat(reading.warnings())
                .singleElement()
                .asString()
                .startsWith("game 1, line 6, move 4 \"Move A 2 I 5\": a2i5 is illegal");
    }

    /** A record of the commands, in which the players take turns at each "Done". */
    private static String game(String header, String commands) {
        StringBuilder sgf =
                new StringBuilder("(;GM[Tzaar]" + header + "P0[id \"zero\"]P1[id \"one\"]\n; P-1[0 Start P0]\n");
        int number = 1;
        int player = 0;
        for (String command : commands.split(", ", -1)) {
            sgf.append("; P%d[%d %s]TM[10]\n".formatted(player, number++, command));
            player ^= command.equalsIgnoreCase("Done") ? 1 : 0;
        }
        return sgf + ";\nP0[time 0:04:23 ]\n)\n";
    }
}
