package etude.games.ataxx.ideas;

import static etude.idea.ScriptedLines.estimated;
import static etude.idea.ScriptedLines.line;
import static etude.idea.ScriptedLines.reasons;
import static org.assertj.core.api.Assertions.assertThat;

import etude.analysis.forecast.Forecast;
import etude.analysis.values.ValuedLine;
import etude.game.Cell;
import etude.game.Position;
import etude.game.Side;
import etude.game.Verdict;
import etude.games.ataxx.rules.Ataxx;
import etude.idea.Explanation;
import etude.idea.PositionFacts;
import etude.idea.Reason;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AtaxxIdeasTest {
    private static final String CORNER_AT_STAKE = "o1xxoxx/2ooox1/1xooox1/1xooo2/2o2x1/1xx3o/2xx1oo x 0 26";

    @ParameterizedTest(name = "{0}: {5}")
    @CsvSource(delimiter = '|', textBlock = """
                    wipe-out| 6o/7/7/7/1o5/7/x6 x| a1c1 c2| b2 f7| a1c1 b4| Red is in danger of losing every piece.
                    right-jumper| 2oooxx/1ooxooo/oooxxoo/ooxxxxx/xxxxxx1/oxxxxx1/oxx3o o| f5g3 d6f5| g1g3 e2g2| f1 c1e1| The square is right, but the wrong piece jumps: it opens f5 for Red.
                    clone-first| xooo2x/oooo1x1/xxxx3/xooox2/2ooxx1/ooooxx1/ox4o x| b5b3 d4b5| b3 a1a3| f1 e5| This jump empties b5 for nothing: a clone would have kept that piece.
                    jump-over-clone| 1xxxoxx/1xxooxx/oooooxo/ooooox1/oooxxxx/oxxxxxo/xxxxxxo o| g4 a6| g2g4 a6 g2| a6 g4| The square is right, but cloning there uses up a clone that Blue will need later.
                    jump-over-clone| 2ooooo/3xxox/3xxox/4x2/3ooox/2xooox/3oxxx o| f4 e6g4 e4e6| f2f4 f2 g4| c6 f4| The square is right, but a clone leaves g4 to Red, and a jump would open a second gap to share out.
                    right-jumper| xxx1xoo/1x1ooox/4oox/2xooox/2ooooo/1xxooo1/1xxo3 x| b7d5 g2 b3 f5d7| c7d5 g2 b3 e1| b3 g2| The square is right, but the wrong piece jumps: Blue is about to land on d7, beside the one on c7.
                    hitting-back| 4xxx/2o1xxo/oooxxxo/xxoxxxo/xxxoooo/1xxoooo/o1oxxxx o| d6 d4b6 c4a6| c1a2 d5b6 c4d6| d6 b1| Red can go to b6 either way, so Blue needs an answer ready.
                    escape| 5x1/x3x2/xooox2/xooooo1/oooooo1/xxoox2/xxox3 x| f2 e1| d1f2 c1e1| f2 b6| The square is right, but cloning leaves the piece on d1 to be turned from e1.
                    filling-a-hole| 1oxx2x/1ooo3/2oo1oo/ooxx1oo/xxxx1o1/xxxx1o1/oxoo1oo o| e3 b5| b5 e3| d6b5 c7a6| Blue has a hole on b5, with five pieces around it.
                    leave-no-hole| x2xxxo/1x1xooo/2ooooo/1ooxxxx/1oox1xx/1xx4/1xx4 o| f5e3 f5| c5b7 e4c5| f5e3 d2| This jump opens a hole on f5.
                    contested-square| x3oox/3ooox/3ooox/4xx1/4xx1/1x3oo/xx3oo x| e2 f5g3| g5g3 e2| e2 d4| Both sides want g3.
                    big-capture| 6o/7/7/1oo4/1o1o3/x1o4/x6 x| b1 f7| a2c3 f7| a2c3 g6| Blue has left a hole, and this does not take it.
                    hitting-back| xx4o/1x3oo/7/3o3/4o2/o4xx/oo3xx x| g2e4 b1d3| c5 a2b4| g2e4 f7| Blue can hit straight back by going to d3, and take the new pieces on d4, e3 and e4.
                    leave-no-hole| 6o/7/1x5/xxo4/xxoxoo1/3oooo/ox3oo o| a2 d3b2| c4a5 a3c4| a2 b5d5| This leaves six Blue pieces around the empty b2, which is a hole.
                    clone-first| o1xxxxx/3xoxx/3xooo/2x1oo1/oxx4/ooooo2/xxooo2 o| f4d3 b3d4| b4 d4| d3 b3d4| This jump empties f4 and adds no piece, though a clone could turn at least as many.
                    big-capture| o5x/1xox1x1/xxoxx2/xxxx3/5oo/oooo1oo/1oo2xx x| d4f4 a1 a4c3| f1d1 e2 c2a1| a4c3 a1| Blue has a hole on a1, just out of Red's reach.
                    contested-square| x4oo/7/7/7/5x1/5x1/o5x o| b1 g4| e6 e4| a1c3 g4| Both sides want the open squares between them, since whoever reaches more of those can strike first.
                    last-square| xx2oo1/3oooo/3oooo/2xxxo1/2xxxx1/o2oxxx/o3oxx x| g4 e1g3| b7d7 d5b6| g4 d1| This leaves g3 as a lone empty square, where Blue can land without being hit back.
                    sealing-off| o5o/oo1o3/2oo3/o2oo2/1xooo2/oxxxxxx/oxxxxxx o| d4f3 b3b5| c5a3 f3| d4f3 e1g3| Red can get to b5 only from b3.
                    sealing-off| x1x2xx/xxx2xx/7/oo5/oo2o2/oo3o1/o5x x| b5 e3c5| g1e2 b5| g1f3 b5| Blue reaches 11 of the empty squares only from e3 and f2.
                    corner| x4xo/1o5/1ooxooo/1ooxooo/3xxoo/3xxxx/o2xxox x| c6 f6 d3b2 c4a2| d4b2 d4 c3 f6| d3b2 f6| Red can get a hold on the corner a1, and a corner is hard to win back.
                    corner| x2ooox/3ooox/3ooox/4xx1/4xx1/1x2xxo/xx3xo o| g1e1 g4 d5c3| f5g3 f1d1| d5c3 g4| This jump gives up the corner g1.
                    corner| oooxx1o/oooxxxo/xxooo1o/xx3x1/xox1o1o/oxxxxxx/oxxxxxo o| f3 c4 g5e4| g5f7 c4| f7 c4 g5e4| The corner g7 can be closed off, and then nothing there can be turned.
                    hitting-back| x5o/1x5/7/7/o6/oo5/oo4x x| b6b4 b3| f2 a4| f1 b3| Blue can hit straight back by going to b3, and take the new pieces on a3 and b4.
                    sealing-off| xxooxx/xxooxx/-oxo1-/ooxxx1/ooooo1 o| f2 e3| e3 0000| e1e3 c3e1| Red can be shut out of every empty square, and this leaves a way in.
                    safe-clone| xx-x-oo/xxoxooo/x1oxoo1/-xoxoo-/xxoxoo1 o| g1 b3| b3 0000| c1b3 a1c1| Red cannot reach g1, so this clone could have waited.
                    wall| 1xxxxox/1oxxxox/1oooooo/2oooxo/2oooxo/3xxxo/2oxxxo x| d2b4 b6a4| c2 c4b2| e2c2| Red can close a wall here, and pieces with no empty square beside them cannot be turned.
                    """)
    void anIdeaLeadsWhereItIsTheCauseAndIsAbsentFromANearMiss(
            String id, String position, String worse, String better, String nearMiss, String lead) {
        Reason reason = reasons(position, worse, better).get(0);

        assertThat(reason.idea().id()).isEqualTo(id);
        assertThat(reason.lead().text()).isEqualTo(lead);
        assertThat(reasons(position, nearMiss, better))
                .noneMatch(other -> other.idea().id().equals(id));
    }

    @Test
    void theEvidenceCountsInBothLinesAndNamesThePiecesThatTurn() {
        Reason hole =
                reasons("6o/7/7/7/xxx4/xxx4/xxxo3 x 0 1", "b2d4 d1b2", "d2 f6").get(0);

        assertThat(hole.sentence().text())
                .isEqualTo(
                        "This jump opens a hole on b2."
                                + " The jump b2-d4 turns nothing, and lands where a clone could have added a piece. Blue then jumps to b2, turns eight and makes four pieces safe in the a1 corner."
                                + " Instead, the clone d2 turns one and keeps b2 filled. Blue's best reply then turns nothing.");
        assertThat(hole.sentence().parts())
                .filteredOn(part -> part.text().equals("eight"))
                .singleElement()
                .satisfies(part -> assertThat(part.cells()).hasSize(8).contains(Cell.of("a1"), Cell.of("c3")));
    }

    @Test
    void aCornerThatBothWantIsNamedWithWhatSecuresIt() {
        assertThat(reasons(CORNER_AT_STAKE, "d3 e5g6", "g6 e4g5")
                        .get(0)
                        .sentence()
                        .text())
                .isEqualTo("Both sides want g6, which guards the corner."
                        + " The clone d3 turns four, but Blue then jumps to g6 and turns four."
                        + " Instead, the clone g6 turns nothing, but gets there first and secures the corner g7.");
    }

    @Test
    void aCornerThatNoMoveClosesIsTheReasonOnlyIfTheForecastSaysThatItChangesHands() {
        Reason decisive = withCornerShares(0.2, 0.9);

        assertThat(decisive.idea().id()).isEqualTo("corner");
        assertThat(decisive.evidence().played().sentence().text()).endsWith("Blue ends up with a1 in 20%.");
        assertThat(decisive.evidence().rival().sentence().text()).endsWith("Blue ends up with a1 in 90%.");
        assertThat(withCornerShares(0.7, 0.8).idea().id()).isEqualTo("contested-square");
    }

    private static Reason withCornerShares(double afterWorse, double afterBetter) {
        Position start = Ataxx.GAME.parse("xx4o/1x5/7/5o1/1oxxxoo/2x2xx/x4oo o");
        Explanation bare =
                Explanation.of(estimated(line(start, "b3b1 d3b2"), 0.3), estimated(line(start, "b2 e3g4"), 0.6));
        return bare.withReasons(AtaxxIdeas.CATALOGUE, forecasting(bare, "a1", afterWorse, afterBetter))
                .reasons()
                .get(0);
    }

    /** Gives the mover one square in so many of the games after each turn. */
    private static PositionFacts forecasting(Explanation error, String square, double afterWorse, double afterBetter) {
        return new PositionFacts() {
            @Override
            public Optional<Forecast> forecast(Position after) {
                double own = after.equals(error.rival().turn().end()) ? afterBetter : afterWorse;
                double first = error.position().sideToMove() == Side.FIRST ? own : 1 - own;
                return Optional.of(new Forecast(
                        after, 64, 0, Map.of(Cell.of(square), new Forecast.Ownership(first, 1 - first)), List.of()));
            }
        };
    }

    @Test
    void theBestCloneIsExplainedByItsSquareThoughTheRunnerUpJumpsThere() {
        Position start = Ataxx.GAME.parse("1x5/2ox1xo/xxxxxx1/xxxxxx1/oo1xooo/oooooxx/xxxoxoo o");
        Explanation best =
                Explanation.of(estimated(line(start, "c3 d6b6"), 0.9), estimated(line(start, "d1c3 d1"), 0.4));
        PositionFacts facts = new PositionFacts() {
            @Override
            public List<ValuedLine> leadingTurns() {
                return List.of(estimated(line(start, "b6 d5c3"), 0.1));
            }
        };

        assertThat(best.withReasons(AtaxxIdeas.CATALOGUE, facts)
                        .sentences()
                        .get(0)
                        .text())
                .isEqualTo("This fills the hole on c3, where Blue could lose four pieces."
                        + " The clone c3 turns four, adds a piece and opens nothing."
                        + " The jump d1-c3 adds no piece, and lets Red turn three on d1.");
    }

    @Test
    void aJumpIsNotBlamedForLeavingASquareThatTheBetterJumpLeavesToo() {
        assertThat(reasons("xx1x1oo/xxo2o1/1x5/3ooo1/xxo4/xxoooo1/oooxoo1 x", "d1d3 d1", "d1e3 c3d1"))
                .isNotEmpty()
                .noneMatch(reason -> reason.lead().text().equals("This jump opens a hole on d1."));
    }

    @Test
    void aProvenLossSaysHowItEnds() {
        Position start = Ataxx.GAME.parse("xxxxxo1/ooxooox/xxxooox/xxooo1x/xoooo2/ooooxx1/xoooxxx o");
        ValuedLine lost = ValuedLine.proven(line(start, "d2f3 d2 f4 g2 g3 g7"), Verdict.loss(3, false));

        assertThat(Explanation.of(lost, estimated(line(start, "f5f3 g6f4"), 0.8))
                        .withReasons(AtaxxIdeas.CATALOGUE, PositionFacts.NONE)
                        .reasons()
                        .get(0)
                        .withoutRival()
                        .text())
                .endsWith("Red then clones to d2, turns seven and makes eight pieces safe."
                        + " That line is a proven win for Red, who takes the last square, g7, for 27 to 22.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "wipe-out", "filling-a-hole", "pocket", "sealing-off", "safe-clone", "forced-jump", "leave-no-hole",
                "right-jumper", "hitting-back", "wall", "forced-pass", "last-square", "jump-over-clone", "quiet-move"
            })
    void aReleasedThemeIsOneIdea(String theme) {
        assertThat(AtaxxIdeas.CATALOGUE.all())
                .filteredOn(idea -> idea.hasId(theme))
                .hasSize(1);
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
