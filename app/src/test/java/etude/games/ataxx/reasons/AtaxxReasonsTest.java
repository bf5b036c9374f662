package etude.games.ataxx.reasons;

import static etude.idea.ScriptedLines.reasons;
import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Cell;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.idea.Reason;
import java.util.List;
import org.junit.jupiter.api.Test;

class AtaxxReasonsTest {
    private static List<String> sentences(String position, String worse, String better) {
        return reasons(position, worse, better).stream()
                .map(reason -> reason.sentence().text())
                .toList();
    }

    @Test
    void aJumpThatLeavesAHole() {
        Reason hole =
                reasons("6o/7/7/7/xxx4/xxx4/xxxo3 x 0 1", "b2d4 d1b2", "d2 f6").get(0);
        assertThat(hole.sentence().text())
                .isEqualTo("This jump leaves b2 empty, and Blue's reply there turns eight."
                        + " After the clone d2, Blue can turn nothing.");
        assertThat(hole.sentence().parts())
                .filteredOn(part -> part.text().equals("eight"))
                .singleElement()
                .satisfies(part -> assertThat(part.cells()).hasSize(8).contains(Cell.of("a1"), Cell.of("c3")));
    }

    @Test
    void aHoleThatTheBetterMoveFills() {
        assertThat(sentences(
                        "oo2x1o/oooxxx1/xoox3/xo1x3/xoxxx2/ooxx1xo/xxxx1oo o 1 21",
                        "e2, c4, c6e5, d3e1, d3, e7f5",
                        "c4, e6c7, e2, f6e4, d2f3, d3f4"))
                .containsExactly("This clone leaves c4 open, and Red turns five there."
                        + " The clone c4 fills the hole, and Red can turn three at most.");
    }

    @Test
    void aJumpWhereACloneWouldDo() {
        assertThat(sentences("o6/7/7/7/7/1xo4/x6 x 0 1", "a1c1 a6", "c1 a6"))
                .containsExactly("This jump turns one but adds no piece: after the reply, Red leads 3 to 2."
                        + " The clone c1 turns one and adds a piece: after the reply, Red leads 4 to 2.");
    }

    @Test
    void anExchangeIsToldByWhatDecidesItAndByTheLead() {
        assertThat(sentences(
                        "oo2xxo/xx2xxo/xo2xxo/ooooxxo/xxx1x2/oo1x3/ooox1oo x 1 38",
                        "e5c5, a4c2, a4, c3e5, e3c3, d3",
                        "c2, c4d6, d5, b5d7, d5b5, f1d3"))
                .containsExactly(
                        "This jump lets Blue take c2 first: in the exchange Blue turns 10 on c2 and e5, and Red trails 13 to 23."
                                + " With the clone c2, Blue turns only five on d6 and d7, and Red leads 21 to 16.");
    }

    @Test
    void anIdleJumpOnlyForgoesAPiece() {
        assertThat(sentences("o6/7/7/7/7/7/x6 x 0 1", "a1c1 a6", "b1 a6"))
                .containsExactly("This jump adds no piece: after the reply, Red trails 1 to 2."
                        + " The clone b1 adds a piece: after the reply, Red is level at 2.");
    }

    @Test
    void theEndOfTheGameNeedsNoSecondReason() {
        assertThat(sentences("7/7/7/7/1o5/7/x6 x 0 1", "a1c1 c2", "b2"))
                .singleElement()
                .asString()
                .startsWith("This loses to c2");
    }

    @Test
    void aCountThatTheNextMoveReversesIsNoReason() {
        // The clone b1 turns two, and Blue's reply on c1 takes them back with interest.
        assertThat(reasons("6o/7/7/7/o6/1oo4/x5x x 0 1", "f1 f7 e1 e7", "b1 a3c1 f1 f7"))
                .isEmpty();
    }

    @Test
    void measuresCountForEitherSideWhoeverIsToMove() {
        Position position = Ataxx.GAME.parse("1xxx2/xxx-o1/xx4 o 0 1");

        assertThat(List.of(
                        SideStatistics.PIECES,
                        SideStatistics.EXPOSED,
                        SideStatistics.SAFE,
                        SideStatistics.CLONES,
                        SideStatistics.SPARE))
                .map(measure -> measure.of(position, Side.FIRST))
                .containsExactly(8, 3, 2, 4, 1);
    }
}
