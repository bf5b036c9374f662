package etude.games.ataxx.ideas;

import static etude.idea.ScriptedLines.line;
import static etude.idea.ScriptedLines.reasons;
import static org.assertj.core.api.Assertions.assertThat;

import etude.analysis.values.ValuedLine;
import etude.game.Position;
import etude.game.Verdict;
import etude.games.ataxx.rules.Ataxx;
import etude.idea.Explanation;
import etude.idea.PositionFacts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A reason must hold against the better move too, and say what that move does. */
class LikeForLikeTest {
    private static final String LAST_FOUR_SQUARES = "xoo1xox/xxxox1o/xxxo1ox/xxxooox/1ooooox/ooooxxx/xoooooo x";

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
                    leave-no-hole| 1xoo3/xxoooo1/xxxxxoo/ooxxxxo/ooxxx1o/xxox2x/oooo3 x| d2f3 d1f2| e5e7 e5
                    wall| oxxooo1/ooxoooo/oxxxxxx/oxxxxxx/ooxxxxo/ooooxxo/oox4 x| d1 g7| f1 b3d1
                    hitting-back| o6/1xxxxxo/2xxxoo/2xxxxo/xxxxx1o/xxox2x/oooo3 o| a7b5 d2b4| e2 g2e1
                    escape| x2ooxx/1x1oooo/5oo/2xxoo1/1xxxooo/xxoooxx/1xoooxx o| d6b4 d4d6| d7b7 c4a6
                    escape| ooxoo2/oxxxx2/xx1xx2/oxoooo1/ooooooo/xxxooo1/xxxx3 x| c5 f5| e6c5 e6
                    filling-a-hole| 5o1/3oxx1/ooooxx1/xxooox1/xxoooo1/1xxo3/x1x4 o| e7 c1e2| d1 a3b1
                    hitting-back| 5xx/7/1oo4/1ooo3/1ooxxxx/2oxoxx/3xxox o| e4 f4 e5 f7d5| d4f6 c1 c5e4 f4
                    corner| x1x1xoo/1x1xxox/3xxox/1ooxxox/1oooooo/1oxxxoo/1xxx3 o| b4a6 e2g1 f5d7 g4e2 g3f1| e1 e7c5 f5d7 e4c6
                    last-square| 1o3xx/ooxxooo/xxxx1oo/oxxx1oo/oxxxxo1/xooxoo1/xooxooo x 6 36| e3g2 e2g3 d4e2 e3 c5a7 e6c7| c6a7 e6c6 e3g2 e2g3 d2e4 g6e5
                    contested-square| 2xx2x/1xxx1x1/xxoo3/xxoo3/oo2o2/oo3ox/oo3xx x 0 20| f3 e4 g3 e4e2 f6e4 c5b7| e2 d5f3 f6d5 f3e5 b7 d6f6
                    big-capture| 2xx2x/1xxx1x1/xxoo3/xxoo3/oo5/oo3xx/oo3xx o 1 19| e3 e2 d5f3 d5 e3e5 b7| d4e6 g7e7 d5f3 f1g3 d5 f3e5
                    corner| xoxx2o/xoxxxo1/xooox2/7/oooo3/ooo2x1/oox1xxx o 2 22| f5 f2e4 e6f4 e6 c5e7 e5c5| d2 f2d1 d3f2 e7 g1e2 c2b4
                    wall| o5o/1xxooo1/2oooo1/2oooxx/2oooxx/1xoooxx/1xooxxx x 0 31| b3 g5 b5 d2b4 d2 b7| c6e7 f7 f4g6 e6f4 g5 e6
                    corner| xoo1oox/xooooo1/7/7/7/1o3x1/o5x x 0 10| a6c5 d7 b6d5 b6 e6c4 e6| g6 f5 f7e5 f7 d7 g5
                    corner| 5oo/xxxxx2/xxooo2/ooooo2/oooxxx1/oo1xx2/o1ox3 x| d3b1 e4c2 f6 d5b7 e3d5 b7d7| d2b1 e4c2 f3d2 e5d7 e3e5 c5e3
                    corner| 1xx1x2/oxxxxx1/oooxxxo/ooxoxoo/xxxxxoo/oxxxxoo/oooxxxo o 0 41| g6 a7 c5d7 e5f7 c6e5 g7| c5d7 b7c5 b7 f5f7 f4g6 e5g7
                    corner| xxox2o/xxoxx2/oooxx1o/oooxxxo/3xxxx/2xxxoo/ox1xxoo o 0 30| g5e7 d5f6 a1c1 d3b2 c4a2 e6c4| g7f5 d7f6 e4g6 e5d7 c5e4 e6c5
                    wall| x5x/4oox/3oxoo/2ooxoo/4xoo/1x2xxo/x3xxo x 1 16| e5c5 e5 f7 c3 e7 c4b6| e5f7 e5 e3c5 e3 b2d3 e5c3
                    leave-no-hole| x2xooo/1x1xxx1/4x2/7/7/5x1/oo4x o 1 6| e7c6 g6 d6f5 e7 f5g3 d6| g7f5 d5 e4 b6d4 f5e3 d5d3
                    leave-no-hole| xx4o/xx3o1/xx4o/7/2oox1x/1ooo1x1/2x3x o 0 10| d3f1 g2 g5f3 c1d3 b2b4 e3e5 b5d4 b5 c3a4 d2f4 d3f5 e4| g5f3 c1e2 b2b4 f3g5 f3 f7 f1 a6a4 b3 a6 a4c6 a5c7
                    last-square| 5x1/1xxo1xx/xxooooo/xxooooo/xxooooo/xxxxxxx/xxx2x1 o 4 45| c3e1 g1 c5a6 d1 e5g7 c6e5 c4e6 c3 c4 e4c5 e5c6 c4e5| e5g7 c6e5 c5a6 d5b7 e3g1 f5e3 f5 e6 e4c6 e3c5 b7d5 f3e1
                    wall| 5x1/1xxo1xx/xxooooo/xxooooo/xxooooo/xxxxxxx/xxx2x1 o 4 45| c3e1 g1 c5a6 d1 e5g7 c6e5 c4e6 c3 c4 e4c5 e5c6 c4e5| e5g7 c6e5 c5a6 d5b7 e3g1 f5e3 f5 e6 e4c6 e3c5 b7d5 f3e1
                    filling-a-hole| 5oo/5o1/5xo/3xx2/xxox1x1/oooo3/ooo4 o 0 18| e5 b3d5 g6 d4b3 d1 e4e6 f4 e4 g5e7 g5 e3 d4| g6 b3d1 b3 d4b4 g5e3 c3e5 g5 e4e6 g5e7 g5 e3c3 e2
                    corner| x4xx/1x3xx/4xxx/3x1xx/4xxo/oo2xxo/5oo x 0 13| e1 b2d2 f1d3 f1 d4b3 e1c2 e3e1 b3c5 d6 d3d5 d2d4 b6c4| d4b3 g3e4 g3 e5c7 e1 e3c2 e3 f5e7 e4e6 d2 f5 a6
                    wall| x4xx/1x3oo/5oo/ooo1oo1/oooooo1/oxxooo1/oxx4 x 3 25| f7e5 f7 d4 f2d1 g4 f2 e6 a4a6 b5 a4 a5 b7| b6d4 d1 b5 f4d5 e3e5 c4a5 d3e1 f3f1 e4g2 g5e6 d4d6 f7d7
                    hitting-back| xx4o/xx5/2oxx2/2ooxoo/2xxxoo/3xxxx/5x1 o 0 16| b4 e3g1 c3e1 d5e3 d1 c2 b5 f6 b6d5 f5 b6 d1c3| d4b5 e4f6 b6d4 g2e4 c3e1 b6 c4a5 f3d1 f3 d3f5 d3 g4g2
                    leave-no-hole| xxxooo1/oxxoxx1/ooooxxx/oooo1xx/oooo1xx/xxxx3/1xx4 o 1 61| d3d1 e5d3 e5 g6 f4f2 g4g2 e4 d2f4 c1a1 c1 d2 c4e2| g6 e5g7 d3d1 f4d3 d5f4 c4e5 c5e4 a1 d5 e3 c6c4 d2f2
                    corner| x4oo/x5o/1x5/x6/7/7/o5x o 0 3| e6 a4b2 d5 a6c6 e6c4 c5 f7d6 c4b6| f5 f2 f4 g3 f5e3 f3 g6e4 g3f5
                    corner| 4xo1/x2ooo1/2ooxo1/2ox3/x3x2/xx3x1/1x4o o 1 18| d7 e5g6 e5 g7 g5 e3g2 d4f3 g1g3| f5d7 e5c6 b5 b4 a6a4 d4b3 b5c3 a1
                    corner| ooo3x/xox2xx/xoxx1xx/oo1xooo/4ooo/xx2ooo/x6 o 3 29| d6 g7e5 c5e6 e4c5 f6d7 f4d2 a4c4 g6f4| b5d6 d4b5 d6f7 e5 e2c4 e4d6 e4 f6d4
                    corner| xo3oo/xxoo1oo/xxoo3/2xx3/2xx3/xxooo1x/1xoo2x o 1 24| d5c7 d4f5 f7g5 c4e5 g5e6 c3e1 c2a1 c2| b7d7 a6c7 f1 d4f5 g7g5 d4 g2e4 c4e3
                    filling-a-hole| 3x1xx/1xxx1oo/1xooo2/xxooox1/xxoxxxx/xxoooxx/xxooooo o 3 38| f6g4 d7f5 d5f6 d5 f5d7 c7 c3a5 e5c3| e5c7 b5b7 f6g4 b5 d7f6 d3f5 c3a5 f6d7
                    last-square| xxoooxo/xxoooxo/xxxoooo/oxxxxox/oxxxxox/1xx4/1oo4 o 2 48| a2 c3a1 c1c3 e4d2 e4 c3e2 b2d1 d3b2| f3d2 f3 a2 e3d1 e2 c2a1 c2 g3e3
                    escape| o1o1xxo/1ooxxxo/xxxxxx1/1xxxx2/1xxxx2/2x2oo/o4oo o 0 33| c6a6 c5b7 g5 f4 b5d7 c6 a5c5 a7b5| b6d7 b6 g6f4 f6g4 b2 f4f6 e4g6 b7
                    escape| oo4o/4o2/4o2/5oo/4oox/1xx2ox/xx4x x 0 16| g3e4 f2d3 b2d4 b7d5 c4 e5c3 f4f6 e4f2| c2e2 e4 e2d4 f4d3 f1 f4 e2 d4c2
                    escape| ox2xxx/oxxxx1x/oxx4/oxx4/oxx1x2/ooo1xx1/6x o 0 20| d3 b4d2 a2b4 d4 b2d1 f6 d2f3 c4d2| c2e1 e3f1 c2 e1d3 b2d2 c4b2 c4 b6d4
                    wall| xoo3o/ooo1oo1/ooooo2/oooo3/2xx3/2xx3/6x x 0 25| c2e4 d6 d2b3 e5e3 c3e5 d7 e7 e3f5| b3 e3 c2e4 c5a3 e5c5 d2f2 d5f7 e3d5
                    contested-square| x4oo/1x5/7/7/5xx/oo1oxx1/o1ooxxx o 0 8| c2 g2 e3 f4 b1 f4f6 f2f4 f2| b3 g2 d1e3 c5 d1 c5a3 d1b1 b3d1
                    contested-square| x5o/6o/2xx2x/3x1xx/5xx/o3oox/o4ox o 0 10| e2c4 e2 c5b7 g5e4 g6e5 f5 e3 e1| e2e4 c4 f2d3 f2 d4b6 d5f5 f6 d4
                    leave-no-hole| xxo1x2/xxoox1x/1xx2x1/7/1o5/o1o2oo/5oo o 0 16| c7a5 e7c7 b3d5 f5f3 d7 f3e5 e7 d5b3| d6f6 b5d3 b5 e2 g1e1 d3e5 e7g5 f4
                    jump-over-clone| xxxx1xx/1oxx1xx/o1xx1xx/3xxx1/oooxxxx/oooooox/1ooooox o 2 60| c4 c6b4 a1 e5 c6 a7b5 e6 g5e7| a2c4 c6b4 d4c6 c3a1 c5c3 a2 d4 e5
                    right-jumper| 3oooo/4xoo/xxooxxo/1xooxxo/2ooxxx/2ooxxx/3oxxx o 4 47| c2a4 d6 b4c6 e7c7 e7 c6b4 d1b3 c5a3| c3a4 e5c3 d7e5 c4b6 a4a6 d6 c1 b2
                    last-square| 5oo/4o2/2ooo2/ooooo2/1xx4/1o5/o5x x 1 12| a2 a3 c3b1 c2 a2c3 a2 c1 e5d3| c3b5 a2 d3 e5e3 a4c3 b1 e5 f2
                    corner| 6o/x4o1/1ooo3/1oo4/x1o4/xxx4/6x x 3 10| b2a4 d5b3 b5d4 b2 c4e5 c2c4 g6 d4f5| b2d4 b3 d5f7 d5 a6a4 b2 b5d3 e4
                    safe-clone| xooooxx/xooooxx/oooooxo/xxxxoxo/3xoxo/xx3xx/1xx2xx x 0 53| e2 e4c2 d4d2 a1 f4d4 g3e1 f3d1 g5e4| c4e2 c4 c1c3 e4c2 e4 d2 a2c1 b3
                    escape| xx4o/1x3oo/3o3/3oox1/4oxx/4oxx/o3oox x 1 16| f5 e3g4 e5 e3 g5 f7 d5d3 d2| f4d2 d3 f4 f6g4 d1 d3c5 c6 d4d6
                    sealing-off| x2xxxo/1x1xxoo/2oxxxo/3xx2/7/xx4o/x5o o 1 14| c6 e4f2 d5c3 b1 c2 f5d3 d7f5 c3c1| g2f4 d4c6 e4c3 a2c2 d4 c2c4 e4 c4e3
                    corner| xoo3o/ooox1x1/oooox2/1ooox2/1ooox2/1xx2o1/6o x 2 22| e4g2 a4 d6f7 e6 g7e7 e5g6 e7g7 d5e7| d6f7 a4 f7d6 d3f4 d5f3 c3d5 c7e6 c7
                    escape| xx2oo1/3oox1/4oxx/1xxo2x/1xxo3/1xxx2o/o2o2o x 0 20| b7d7 e5g6 e6g7 g5e6 g5 d4b6 g4e2 b6d4| f5f3 d3c5 c3c1 c4e2 g2e1 d3 b2c4 d6f5
                    wall| 6o/7/1xx4/1xx4/1x1o3/2x1xx1/4xxx o 1 11| e3 g2 e2c3 e2 d4 d2 b3d1 e3c1| c3 a4 c4a5 c4 d2 b3d1 c3c1 g2
                    sealing-off| x5x/6x/6x/1oox3/ooo1x2/xxxoxx1/3o1xx x 1 17| d3 a3c5 e3d5 d1e3 e4 b4b6 e1 b3d1| c2a4 c3b5 a7a5 d2f4 f1d2 c5 e2c3 b5d3
                    contested-square| x5o/1x3oo/7/2oo3/2oo3/ooo2xx/o4xx x 3 9| b6d5 c3c5 b6 d5b5 a7c6 d3f3 g1g3 d4e2| c5 d3f3 d3 b2d2 b3 d3b2 c4e5 f3f5
                    sealing-off| ooo1xx1/oooo1xx/3oxxx/5xx/1x5/x4oo/o5o x 3 19| b2 d6e4 e7g7 e5c4 b2d3 f4d4 a2c3 e4c2| d7 e6 g7 b2 e4 b3c5 d4 a2c4
                    corner| x5o/7/2oo3/2o4/7/1o3x1/o4xx x 2 5| g2 c4b6 f2d4 b2c4 g1e3 c4e4 f1d3 d5f3| f2d4 c3 c5d3 b3 d5f6 c3e3 f6e4 c4b6
                    corner| x5o/7/5xx/5xx/7/oo1ooo1/oo1oo1o x 0 10| f6 e2g3 g5e3 g4g6 e5 g6e6 e2 f3| f5f7 e2g3 f5 f3 f5e3 g3e2 f5 g3
                    corner| x5o/1x5/2x1o2/1x1x1o1/x6/xx3x1/oxx3x x 1 8| d4f6 f4g2 e5e3 g2e2 b1d2 b1 d2f1 c1e1| d4f5 a1c2 a1 c2e4 c2 f4g2 c5d3 f2d2
                    corner| x4o1/x4oo/6o/2xoo2/1xxoo2/1xxoooo/x2oxox o 3 23| d1b1 c4e5 c4 a6b4 b1d1 f3 g5g3 e3c1| d4b6 c4e6 g6e7 b3d5 b7 e6f4 d1b3 e6
                    """)
    void aFaultThatTheBetterMoveSharesIsNoReason(String id, String position, String worse, String better) {
        assertThat(reasons(position, worse, better))
                .noneMatch(reason -> reason.idea().id().equals(id));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x3xxo/1oo1xxx/1oo2xo/1oox1xo/1xoxxxo/1xox1xx/x4xo o 0 25| c2e4 e5 e3c2 a7a5 c6a6 d4c6| c6e5 e4 a3 e3c1 d5 e7c6
            xx4o/2o4/3o1o1/4oo1/7/7/o5x x 0 5| b7d6 e4c5 b6 d6b5 a6 d5b7| a7c5 e4d6 b6 f4f2 c5e5 g7e6
            """)
    void aSquareWhoseNeighbourServesTheOpponentAsWellIsOnlyPartOfTheCause(
            String position, String worse, String better) {
        assertThat(reasons(position, worse, better).get(0).sentence().text())
                .contains("Both sides want", "only part of the cause");
    }

    @Test
    void aRefutationThatBothMovesAllowIsBlamedOnlyIfASearchFindsAStrongerAnswer() {
        String position = "1o2ox1/oooxxx1/xooxx2/ooox3/xxoo3/xxoxoo1/xooxo2 x";
        String worse = "e3 f1 d5d7 b7d5";
        String better = "d1e3 c3e4 c3 e3d1";

        assertThat(reasons(position, worse, better, "d1e3 f1 d1")
                        .get(0)
                        .sentence()
                        .text())
                .endsWith("If Blue goes to f1 after d1-e3, Red clones to d1 and turns four.");
        assertThat(reasons(position, worse, better, "d1e3 f1 d5d7"))
                .noneMatch(reason -> reason.sentence().text().contains("If Blue goes to f1"));
    }

    @Test
    void anAnswerThatOnlyCatchesUpWithTheWorseMoveIsNoReason() {
        assertThat(reasons("xo2ooo/xxx1ooo/1x5/7/7/6x/oo3xx x", "d7 b7c5 b7 a5", "c7 e7c5 d6 b5d4"))
                .noneMatch(reason -> reason.lead().text().contains("needs an answer ready"));
    }

    @Test
    void aJumperIsRightIfItsGapKeepsTheRefutationFromMakingPiecesSafe() {
        assertThat(reasons(
                                "oo1oxxx/xxo1xxx/xxo1ooo/1xox1oo/2xo1oo/1xoooxo/1xxoxox o 2 35",
                                "c5b3 g1e3 e4 g1 a2 a6c5",
                                "d1b3 f2e4 f2 d3d1 c3e3 e1c3")
                        .get(0)
                        .sentence()
                        .text())
                .contains("makes d2 and e2 safe", "leaves d1 empty as a way back at d2 and e2 after a move to e3");
    }

    @Test
    void aHoleThatTheWorseLineTakesNextIsPutOffAndNotMissed() {
        String position = "xx1ooxx/xx1ooox/oxoooox/oxoo3/oooo3/ooxo1oo/oxxx1xx x";

        assertThat(reasons(position, "g1f3 e7c6 f2e4", "g5e4 g5 d5f3")
                        .get(0)
                        .lead()
                        .text())
                .isEqualTo("Blue has left a hole, which is best taken at once: a move later, Blue has struck first.");
    }

    @Test
    void aJumpToASquareThatACloneReachesIsSaidToBeOne() {
        assertThat(reasons(
                                "oxx4/oxx4/ox2x2/5xx/4xxx/1o1ooxx/oo1ooox o 1 22",
                                "b1d3 e4 b2d4 b5c3 b5 d2b2 e3c2 e3",
                                "a5c5 d3 c6e4 b7d5 b7 e5c6 a5 d2c4")
                        .get(0)
                        .sentence()
                        .text())
                .contains("The jump b1-d3 turns only one, and lands where a clone could have added a piece.");
    }

    @Test
    void aJumpIsSetAgainstTheCloneThatIsNamed() {
        String position = "xooo2o/xxo4/xoo4/xxxo3/xxo4/xx3oo/o5o o";

        assertThat(reasons(position, "c3b1 c4e3", "e2 b1").get(0).lead().text())
                .startsWith("What this jump wins does not pay");
        assertThat(reasons(position, "c3b1 c4e3", "c2 c4e3").get(0).lead().text())
                .endsWith("a clone could turn at least as many.");
    }

    @ParameterizedTest(name = "{3}")
    @CsvSource(delimiter = '|', textBlock = """
                    xx4o/1x3oo/6x/5x1/4xoo/o2xxoo/o3xox o| f1d3 f1| f3d1 g5f7| Red's best reply is then the jump g5-f7, which turns three, adds no piece and makes only one safe.
                    xoo1xxo/oxx1xxo/xx2xxo/oo1xxxx/ooxxxoo/1oxx1o1/o6 o| b7d5 b7| e2 e4g2 e4| When Red then goes to g2 and turns three, Blue hits back by going to e4, for five.
                    o5o/oo1o3/2oo3/o2oo2/1xooo2/oxxxxxx/oxxxxxx o| d4f3 b3b5| c5a3 f3| turns only two, but cuts Red off from b5
                    1xxooox/2xxxxo/3xoox/xx1xoox/xxxxoox/1xoooxx/3ooxx o| c2c4 c2| e5c4 a2| Red's best reply, a2, then turns only one.
                    o2ooxx/1o1xxxo/3oooo/1ox1oo1/ooxo1x1/1o2xxx/x4xx o| e5g3 e6g4| e5e3 d6b5| keeps g3 empty as a way to hit back at g4.
                    x2xxxx/1x1xxoo/5oo/1oo1oo1/2oxooo/oooooxx/oooooxx x| d3b3 g3e5| e6g4 e4e6 d3b3| turns five and makes four pieces safe.
                    o6/1xxxxxo/2xxxoo/2xxxxo/xxxxx1o/xxox2x/oooo3 o| a7b5 d2b4| e2 g2e1 d3b5| b5 can wait: Blue goes there next.
                    xxxooox/oooooox/o2ooxx/xxoo1o1/xxoo3/oxxx3/oxxxx1o o| g4 d2e4 d2 d5b5| d3b5 a7c5 a7| Red then goes to c5 and turns eight, but that jump opens a7 for Blue.
                    xx4o/x6/7/7/o6/1o3x1/o5x o| a3a5 b6 c3| b1 b6 f6| b1 builds up quietly, and Red's best reply then turns nothing.
                    6x/1o3x1/1oox3/1ooxo2/1ooxoo1/1ooooo1/1oxoo1x x| d3f1 e3g2 e1d3| d5f4 g3 f6g4| then turns two, but none on the edge.
                    xooo2x/xooo3/ooxoo2/ooxo3/oox4/xoxx1x1/xxx3x x| c3e4 c3 d3| c4e6 c4 e4| opens c4 rather than c3.
                    6o/2xx3/oooo3/oxxx3/xxx4/xx5/6x o| b5d3 b5 d3f2| c5d3 c5 d3e5| then turns four, but none on the edge.
                    x2xxx1/1x1xxx1/2xxooo/2xxoo1/4o1o/5o1/oo4x o 0 15| e5c6 g6 d7b5 d4b4 a5 g7| g6 e7g7 g5e7 g5 e4g4 d5f3| opens e7 for Blue to turn five.
                    o5o/1ooooo1/1xxoooo/1xxoooo/1xxooxx/1xxooxx/1xooxxx x 0 33| c5d7 c5 e6g6 g4e6 g6e7 g4| b5b7 c1a3 c5e7 a3c1 e7g6 d5f7| opens b5, where Blue cannot clone, rather than c5.
                    5x1/x3x2/xooox2/xooooo1/oooooo1/xxoox2/xxox3 x| f2 e1| d1f2 c1e1| leaves only two pieces to be turned from e1.
                    x6/7/4xxo/1x1oooo/xxooooo/ooooox1/ox2x1o x 0 22| d1 f1 d2c4 d2 a3c1 g2| b1d1 f1 d2b1 d2 c1 c3a4| frees b1 for a return that turns three
                    7/4xxx/1x1xxxx/xxoooox/xxoxx2/ooooo2/xxooo1x o 3 24| c5 f3 d5f7 e5g7 e7 a5| c4d6 g1f3 c4 e4c5 e5c6 d4b6| frees c4 for a return that turns four
                    xxoo1oo/xxx2oo/ooxx1oo/ooxx3/7/6x/o5x x 2 18| e6 c7e5 f7d6 d4f2 c7 f2d4| d6 e5 c5e6 a5c5 e7 a5| Red hits back by going to e6, for six.
                    x5o/xx4o/6o/7/7/6x/o5x o 0 3| g5f3 f2 b2 b7 f5 g4| f4 g3 g5f3 f2 g4 e3| Blue hits back by going to f3, for three.
                    x5o/7/4o2/2xxxxo/ooxxxxo/ooxxxxx/oooooxx x 0 22| b4 e5c5 a3b5 d4b6 c4a3 c5a4| f5 b4 c5 f6 g5 d5| wins e5, the piece that would jump to c5
                    xoxxxx1/ooooxxo/ooo2o1/xooox2/ooxxx2/ooxx1x1/ooxx2x x 2 36| d5 g6e5 f4 d4f3 c4e2 e4c4| c3e5 d5 c3 e4e2 e4 d2f1| When Blue then goes to d5 and turns five, Red hits back
                    5xo/3xx1o/oox1xx1/xx1ooxx/ooxoxxx/xoxoxoo/xoxooox o 1 30| e4c4 e3d5 e3 c5e4 g6e7 g4f6| e4f6 e3g5 e5e3 c3e4 e5 c5e7| the corner g7
                    2ox1oo/xx3o1/xoo4/ooo4/xoo1o2/xoxo1oo/xoxoo1o x 0 23| c2e2 a4c2 a4 f1 d3 c5b7 f3 c7c5 c6 a7 c7 f6d6| c1d3 c1 c3e2 a4c3 a4 f1 d4 c6 e3d5 b5b7 a5a7 f7d6| After the reply c1, Red still has e2, for four.
                    x2oo1o/1o1xxo1/3xxx1/2xxox1/2xxoxx/1oo2xx/o4xx o 0 23| e4c5 f7 d6e4 e6g4 e6 b3 b4 a7b5 d6 f4g6 e4g5 f4| f6g4 e6g5 d7c5 b3 a6 e5c6 a6b4 b5 e5 c7 b3a5| In that line Blue keeps g7.
                    7/4xx1/xxxxxx1/xxxxoo1/xooooo1/xoooooo/xoox2x o 2 35| f4d6 f4 f2g4 c6 f5d7 e3f5 b6 c4a6 e2c4 d1e3 d7b7 a5c7| g2e1 g1g3 f1 g2 e4d6 g3e4 e6g5 e6 c5e7 b5d7 g5f7 g3| keeps f4 filled
                    4xxx/3xxxo/1ooxxxo/oooxxoo/ooxxx2/xxoxx2/xooxx2 o 0 38| g4f2 d1f3 e1g1 g4 g3 e2g2 g4e2 g4 c6 d7 b5c7 c3b5| f4f2 c6 e2f4 d2f3 e1g3 e3g2 d2 c6a5 e5d7 e5 c6 b6| as a way back at e3 and e4 after a move to f3
                    x5o/6o/2xx2x/3x1xx/5xx/o3oox/o4ox o 0 10| e2c4 e2 c5b7 g5e4 g6e5 f5 e3 e1| e2e4 c4 f2d3 f2 d4b6 d5f5 f6 d4| wins f3, the piece that would clone to e2
                    xx5/x6/4oo1/3xo2/7/7/o5x x 3 5| b7d5 f4 e6 f4f6 d6 e7 d4b2 d6d4| d4f4 b2 b6 c3 d4 b2d3 e3 c4| leaves Blue no piece in that group
                    1x4x/1x3x1/1xx4/oo5/oo1x3/oxooo2/oxoo3 o 0 15| a5 c5a6 c5 c6 c4 a5c3 a5 a7| c3 b6c4 e2d4 b3d5 b3 a5 c4e5 c4| closes a gap in Blue's own group
                    o1oo2x/1xxxxx1/2xxox1/1xx4/xxx4/oooo3/xxx2xx o 0 23| e7 b7 c2d4 a7b5 d4f2 a3c2 d4 b5a3| d2f2 b7 d7b5 b3d4 c2e4 d6f4 b4a6 f4g2| takes the corner g1
                    xxo1x2/xxoox1x/1xx2x1/7/1o5/o1o2oo/5oo o 0 16| c7a5 e7c7 b3d5 f5f3 d7 f3e5 e7 d5b3| d6f6 b5d3 b5 e2 g1e1 d3e5 e7g5 f4| wins e7, the piece that would jump to c7
                    oo3xx/1o3oo/1oo2o1/4o2/4xxo/5xo/o6 x 3 13| e3g5 c5e6 f3e5 f3 e6c6 a6 c6a5 e4e6| f3g5 e4e6 d4 f7d5 f7 f5e7 e3c4 b6b4| with that piece Red later clones to d4
                    oooo1oo/xxxo1oo/xxx1x2/xxx1oxo/xxxxoxo/3ooxx/xx2oox o 2 44| e4c2 f4e6 b3d5 f6f4 b3 d7f6 d3f5 e3g5| e3c2 f4e6 b3d5 f6f4 c5e3 e5c5 d3b3 d5d3| Blue later jumps to e3 and turns four
                    x4oo/7/7/2o4/3oxx1/4xxx/oo3xx x 1 7| e2c3 b1d2 c4b2 e2 c3e1 f3d1 b2d4 d2e4| e3c3 a1b3 d4 f7d5 c3c5 c3 e2c2 e4| keeps e2 filled
                    1ooo3/oooooo1/xxoox2/1xoox2/7/7/o5x x 0 13| b5a7 b5 e5c3 e5 d3 a1b3 d3f5 d3| a5a7 c4a5 e4c4 f6e4 a4 e7 d3 e5e3| opens a5, where Blue cannot clone, rather than b5
                    x1xx2o/2xxo2/7/3o3/7/7/o5x x 2 6| d6f6 e5 d6 f6d5 a7c5 e6c4 e6 d4f6| d7e5 f6 d6f5 g6 f7 f5d5 d6 c5| gets there first
                    6x/xx4x/xxxo3/ooxoo2/oxxooo1/oxx2o1/ox5 x 1 27| c3e2 e4f6 b1c3 b1 e2c1 c6 f3f5 g7g5| b1d2 b1 c1 d5f7 d5 g6e5 e3d1 e5c6| opens b1 rather than c3
                    """)
    void theBetterMoveIsToldWithWhatItDoesAndWhatItAllows(String position, String worse, String better, String told) {
        assertThat(reasons(position, worse, better)
                        .get(0)
                        .evidence()
                        .rival()
                        .sentence()
                        .text())
                .startsWith("Instead, ")
                .contains(told);
    }

    @ParameterizedTest(name = "{3}")
    @CsvSource(delimiter = '|', textBlock = """
            xxx3o/5o1/6o/7/7/o1oo1x1/1ooo2x x 4 8| g3 d1f3 c7e5 f5 c6 e5d7 g1e3 c1e2| e2 c2e3 d1d3 b2 e3e5 f5 c7e6 g5e4| a quiet move hands over the first capture. After g3, Blue jumps to f3 and turns two.
            ooxxoo1/ooxxoo1/ooxx3/ooo4/xxx4/xx4x/xx4x x 0 23| c3e5 d4 c3 e4 f6f4 f7f5 d3 e3| c5e5 c5 d4 f7f5 d5f7 d5 g2e4 d3| the gap on c5 is one that Red can guard.
            6o/2oo1o1/oxoooo1/oxxxo1x/xooxxxx/oxxxoxx/oxoooox x 1 48| d4e6 c5e7 d5f4 g5 e5d7 c3c5 d3e5 g5f7| f4 e6 b5c7 d7 b4b6 g5 c7e7 d5c7| does not pay for emptying d4
            xxx4/xoo1xo1/xoo1xoo/xoo1xo1/oooooo1/xoxoo1o/ooxo2x x 1 33| e4g4 g6 e6g7 f5f7 f3f5 e6 f4d4 f5d5| e6g6 g4 g1e1 e6 g6e7 g5f7 e4g5 d3f2| Both sides want g6. The jump
            xx4o/7/3xx2/3xx2/3x3/2x4/o2x1xx o 4 8| a1c1 d4d2 f6 e4g6 e5c3 b2 d2b3 d1b1| a1c3 c4 c2e2 d2 f1e3 f6 c5 c2| In reply, Red goes to d2 and takes all of that back.
            oxx1oxx/xxxooxx/oo1xx2/1oooooo/5oo/1o2oox/o3oox o 4 38| d7 d5e3 b5d5 b7c5 a7b5 d5b7 c5a7 c5| f5 b7c5 b7 d7 b2a4 c4a2 a4b2 d4b3| In reply, Red jumps to e3 and turns six.
            x2oooo/3ooxx/3xxxx/x3xxx/xoo4/ooo1x1o/oxx2xo o 1 27| d4 f2 b4 e2c4 c2e3 c2 d4b6 b4a6| f3 d5b4 e4c4 f1g3 f2 b1d3 b1 d3f1| Red clones to f2, turns two and takes the corner g1.
            x5o/1x1x3/2xx2o/5oo/5xx/4xxx/oo3xo o 2 10| g5e3 e1 e3c4 d6d4 f4d3 d5f4 c4c6 a7b5| g5e4 e3 c6 e1 b7 d4 b6c4 e5| The jump g5-e3 turns three. Instead
            x3oox/4oox/4x1o/6x/oox2xx/oox2xx/5oo o 5 17| e2 g3f5 f2f4 g2e3 d6 b4 e5c4 a3c5| f6f4 g2e3 f6 f5 g3e4 e6c4 e5g3 e5| is safe only while f6 stays filled.
            x5x/o2ooo1/1o1xx2/o2ox2/1o2xx1/1o2xxx/1oo1xx1 o 8 18| d2 f3g1 d4f5 d5b4 d6c4 a4c2 e3d1 b1c3| f6f4 g1 g3 c5 e6c4 d6b4 b6 c4d6| The clone d2 turns only three. Instead
            """)
    void aSmallDifferenceIsToldByItsCause(String position, String worse, String better, String told) {
        assertThat(reasons(position, worse, better).get(0).sentence().text()).contains(told);
    }

    @Test
    void theSameReplyIsBetterAnsweredByACloneThanByAJump() {
        assertThat(reasons(
                                "x4oo/1x3oo/7/7/5x1/1o3xx/oo3xx x 0 6",
                                "g3 g6f4 g2g4 g5 g2 f4e2 f4 f5",
                                "g4 g6f4 g3 g5 e2 g4e3 e1 e3g4")
                        .get(0)
                        .sentence()
                        .text())
                .contains("is then the jump g2-g4, which turns three but adds no piece", "Red then has the clone g3");
    }

    @Test
    void aLargerCaptureIsToldWithWhatTakesItBackAndASlightReasonSaysThatItIs() {
        assertThat(reasons("xxoxoo1/ooxxxo1/1oxx1xx/4xo1/4oo1/1x3o1/x5x o", "e5 d4 f4g2", "a6b4 a6 b4a2")
                        .get(0)
                        .withoutRival()
                        .text())
                .contains(
                        "The clone e5 turns five. In reply, Red clones to d4 and turns four.",
                        "only part of the cause");
        assertThat(reasons("xx4o/x6/7/7/o6/1o3x1/o5x o", "a3a5 b6 c3", "b1 b6 f6")
                        .get(0)
                        .caveat()
                        .text())
                .isEmpty();
    }

    @Test
    void aBetterMoveThatCostsPiecesSaysWhatItHasForThem() {
        assertThat(reasons("xoo1ooo/xo1oooo/3ooxx/3ooxx/xx1xxxx/xooxxxx/ooo4 x", "b3c5 c6", "f1 c2e1")
                        .get(0)
                        .sentence()
                        .text())
                .endsWith("Red then has fewer pieces, but is three better off in safe ones, which no move can turn.");
    }

    @Test
    void theRightJumperLeavesASquareThatCanBeRefilledAndEachLineHasItsOwnEnd() {
        assertThat(told("g5e5 a3 d7 f6 g5", Verdict.win(3, false)))
                .isEqualTo(
                        "The square is right, but the wrong piece jumps: it leaves g7, which Red cannot refill by a clone."
                                + " After g7-e5 and the reply f6, no Red piece touches g7."
                                + " That line is a proven win for Blue, 25 to 24: Red runs out of clones and must jump."
                                + " After g5-e5, Red can clone back onto g5 from f4, which a move to f6 does not turn."
                                + " That line is a proven win for Red.");
    }

    @Test
    void ofTwoEqualLossesThePlayedOneIsToldToItsEnd() {
        assertThat(told("g4e5 a3", Verdict.loss(3, false)))
                .startsWith("Red is about to run out of clones.")
                .contains("That line is a proven win for Blue, 25 to 24: Red runs out of clones and must jump.")
                .endsWith("That line is a proven win for Blue.");
    }

    private static String told(String rival, Verdict verdict) {
        Position start = Ataxx.GAME.parse(LAST_FOUR_SQUARES);
        ValuedLine lost = ValuedLine.proven(line(start, "g7e5 f6 d7 a3 e7g7 g5e7 g5"), Verdict.loss(3, false));
        return Explanation.of(lost, ValuedLine.proven(line(start, rival), verdict))
                .withReasons(AtaxxIdeas.CATALOGUE, PositionFacts.NONE)
                .sentences()
                .get(0)
                .text();
    }
}
