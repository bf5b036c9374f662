package etude.analysis.engine;

import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InfoReaderTest {
    private static final Position START = Ataxx.GAME.start();

    private final InfoReader reader = new InfoReader(START);

    @Test
    void aBoundIsSkipped() {
        assertThat(read(
                        "depth 8 score cp 35 pv f2 a2",
                        "depth 9 score cp 900 lowerbound nodes 2000 pv f2",
                        "depth 9 score upperbound cp -900 pv g2",
                        "depth 9 score mate 3 lowerbound",
                        "pv f1"))
                .containsExactly("#1 depth 8: 35 [f2, a2]");
    }

    @Test
    void movesAreJoinedToTheScoreBeforeThem() {
        assertThat(read(
                        "depth 8 score cp 35 nodes 900",
                        "string thinking",
                        "pv f2 a2",
                        "pv g2",
                        "depth 9 score cp 1",
                        "depth 9 score cp 20",
                        "pv f1"))
                .containsExactly("#1 depth 8: 35 [f2, a2]", "#1 depth 9: 20 [f1]");
    }

    @Test
    void movesAreJoinedToTheScoreAfterThem() {
        assertThat(read(
                        "pv f2 a2",
                        "depth 8 score cp 35",
                        "pv g2",
                        "depth 9 score cp 90 lowerbound",
                        "pv f1",
                        "depth 9 score cp 20"))
                .containsExactly("#1 depth 8: 35 [f2, a2]", "#1 depth 9: 20 [f1]");
    }

    @Test
    void halvesOfDifferentDepthsAreNotJoined() {
        assertThat(read("depth 1 pv g2", "depth 2 score cp 5", "depth 2 pv f2")).containsExactly("#1 depth 2: 5 [f2]");
    }

    @Test
    void eachRankKeepsItsOwnScore() {
        assertThat(read(
                        "depth 3 multipv 1 score cp 30",
                        "depth 3 multipv 2 score cp 20",
                        "multipv 1 pv f2",
                        "multipv 2 pv g2",
                        "depth 4 multipv 1 score cp 31",
                        "pv f1",
                        "depth 4 multipv 2 score cp 21",
                        "pv f2"))
                .containsExactly(
                        "#1 depth 3: 30 [f2]", "#2 depth 3: 20 [g2]", "#1 depth 4: 31 [f1]", "#2 depth 4: 21 [f2]");
    }

    @Test
    void eachRankKeepsItsOwnMovesWhenTheyComeFirst() {
        assertThat(read(
                        "depth 3",
                        "multipv 1 pv f2",
                        "multipv 2 pv g2",
                        "multipv 1 score cp 30",
                        "multipv 2 score cp 20",
                        "pv f1",
                        "depth 4 multipv 2 score cp 21"))
                .containsExactly("#1 depth 3: 30 [f2]", "#2 depth 3: 20 [g2]", "#2 depth 4: 21 [f1]");
    }

    @Test
    void aScoreMayFollowTheMovesOnOneLine() {
        assertThat(read("depth 2 pv f2 a2 score cp 7")).containsExactly("#1 depth 2: 7 [f2, a2]");
    }

    @Test
    void aScoreThatNeverGetsMovesGoesWithTheBestMove() {
        assertThat(read("depth 5 score cp 12")).isEmpty();
        assertThat(reader.finish(START.parseMove("g2")))
                .map(InfoReaderTest::text)
                .contains("#1 depth 5: 12 [g2]");
    }

    private List<String> read(String... lines) {
        return Stream.of(lines)
                .flatMap(line -> reader.read(new ProtocolLine(line)).stream())
                .map(InfoReaderTest::text)
                .toList();
    }

    private static String text(InfoLine info) {
        return "#" + info.rank() + " depth " + info.depth() + ": " + info.line().score() + " "
                + info.line().moves();
    }
}
