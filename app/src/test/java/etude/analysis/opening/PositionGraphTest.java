package etude.analysis.opening;

import static org.assertj.core.api.Assertions.assertThat;

import etude.game.Line;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.study.Node;
import java.util.List;
import org.junit.jupiter.api.Test;

class PositionGraphTest {
    private final PositionGraph graph = new PositionGraph(Ataxx.GAME.start(), Node.EMPTY);

    /** As a search of {@code from} that finds the move. */
    private TreePosition found(TreePosition from, String move, double firstSideChance) {
        from.setSearch(1, 1);
        TreePosition next = graph.add(from, Line.at(from.position).then(from.position.parseMove(move)));
        next.estimate(Side.FIRST, firstSideChance);
        graph.backUp();
        return next;
    }

    @Test
    void aSearchRanksAnewOnlyThePositionsThatLeadToIt() {
        TreePosition favourite = found(graph.root, "f2", 0.6);
        TreePosition other = found(graph.root, "g2", 0.58);
        TreePosition reply = found(favourite, "a2", 0.6);
        TreePosition otherReply = found(other, "a2", 0.58);
        List<TreePosition.Turn> untouched = other.ranked();
        assertThat(graph.root.ranked()).map(TreePosition.Turn::next).containsExactly(favourite, other);

        TreePosition end = found(reply, "g2", 0.4);

        assertThat(graph.root.chance(Side.FIRST)).isEqualTo(0.58);
        assertThat(graph.reached())
                .map(PositionGraph.Reached::at)
                .containsExactly(graph.root, other, otherReply, favourite, reply, end);
        assertThat(other.ranked()).isSameAs(untouched);
    }

    @Test
    void anErrorIsUnansweredUntilItsPositionIsSearched() {
        found(graph.root, "f2", 0.6);
        TreePosition error = found(graph.root, "g1e1", 0.3);
        assertThat(graph.root.unanswered()).contains(error);

        found(error, "a2", 0.3);

        assertThat(graph.root.unanswered()).isEmpty();
    }
}
