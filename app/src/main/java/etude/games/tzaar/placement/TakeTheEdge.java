package etude.games.tzaar.placement;

import etude.games.tzaar.board.Points;
import etude.games.tzaar.board.TzaarBoard;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Measure;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Optional;
import java.util.stream.IntStream;

/** The better piece takes a corner or the edge, and the worse a point with more neighbours. */
final class TakeTheEdge extends PlacementIdea {
    private static final int NEIGHBOURS_ON_THE_EDGE = 4;

    private static final Measure NEIGHBOURS = new Measure("neighbours", false, (position, side) -> {
        TzaarBoard board = Placement.boardOf(position);
        return IntStream.range(0, Points.COUNT)
                .filter(point -> (board.bySide(side.index()) >>> point & 1) != 0)
                .map(point -> Long.bitCount(board.visible(point)))
                .sum();
    });

    TakeTheEdge() {
        super("placement-edge", Messages.get("tzaar.placement.edge"), Messages.get("tzaar.placement.edge.advice"));
    }

    @Override
    Optional<Finding> find(Comparison comparison, Placement worse, Placement better) {
        if (count(better) > NEIGHBOURS_ON_THE_EDGE || count(better) >= count(worse)) {
            return Optional.empty();
        }
        return Optional.of(new Finding(
                better.scoreOfPoint() - worse.scoreOfPoint(),
                Sentence.message("tzaar.placement.edge.missed", Placement.nameOf(worse.point()), count(better)),
                Sentence.message("tzaar.placement.edge.taken", Placement.nameOf(better.point()), count(better)),
                comparison.evidence(NEIGHBOURS, comparison.mover(), 1, told(worse), told(better))));
    }

    private static int count(Placement placement) {
        return Long.bitCount(placement.neighbours());
    }

    private static Sentence told(Placement placement) {
        return Sentence.message(
                "tzaar.placement.edge.lines", Placement.nameOf(placement.point()), Sentence.number(count(placement)));
    }
}
