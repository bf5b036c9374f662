package etude.games.tzaar.placement;

import etude.game.Position;
import etude.game.Side;
import etude.games.tzaar.board.Points;
import etude.games.tzaar.board.TzaarBoard;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Measure;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** The better piece has more friends beside it, or it stands beside a piece to which one more neighbour matters. */
final class AmongFriends extends PlacementIdea {
    AmongFriends() {
        super(
                "placement-friends",
                Messages.get("tzaar.placement.friends"),
                Messages.get("tzaar.placement.friends.advice"));
    }

    @Override
    Optional<Finding> find(Comparison comparison, Placement worse, Placement better) {
        double weight = better.scoreOfNeighbours(Points.EVERY_POINT) - worse.scoreOfNeighbours(Points.EVERY_POINT);
        IntToDoubleFunction gainOf = point -> better.scoreOfNeighbours(1L << point)
                - worse.scoreOfNeighbours(1L << (point == better.point() ? worse.point() : point));
        Side mover = comparison.mover();
        long gainAFriend = better.neighbours()
                & ~worse.neighbours()
                & Placement.boardOf(comparison.position()).occupied();
        boolean isAmongMore = beside(better.turn().end(), better.point(), mover)
                > beside(worse.turn().end(), worse.point(), mover);
        return IntStream.range(0, Points.COUNT)
                .filter(point -> point == better.point() ? isAmongMore : (gainAFriend >>> point & 1) != 0)
                .filter(point -> gainOf.applyAsDouble(point) > 0)
                .boxed()
                .max(Comparator.comparingDouble(gainOf::applyAsDouble))
                .map(point -> point == better.point()
                        ? ofThePiecePlaced(weight, comparison, worse, better)
                        : ofANeighbour(weight, comparison, point, worse, better));
    }

    private static Finding ofThePiecePlaced(double weight, Comparison comparison, Placement worse, Placement better) {
        Measure friends = beside(position -> position.equals(better.turn().end()) ? better.point() : worse.point());
        return new Finding(
                weight,
                Sentence.message("tzaar.placement.friends.apart", Placement.nameOf(worse.point())),
                Sentence.message("tzaar.placement.friends.joined", Placement.nameOf(better.point())),
                comparison.evidence(
                        friends, comparison.mover(), 1, told(worse, worse.point()), told(better, better.point())));
    }

    private static Finding ofANeighbour(
            double weight, Comparison comparison, int point, Placement worse, Placement better) {
        TzaarBoard before = Placement.boardOf(comparison.position());
        Side owner = Side.of(before.topAt(point) / TzaarBoard.KINDS);
        Sentence name = Sentence.message(
                "tzaar.placement.friends.piece",
                comparison.name(owner),
                before.topAt(point) % TzaarBoard.KINDS,
                Placement.nameOf(point));
        boolean hasFewerFriends =
                beside(comparison.position(), point, owner) < beside(comparison.position(), point, owner.opponent());
        Sentence lead;
        if (owner == comparison.mover()) {
            lead = hasFewerFriends
                    ? Sentence.message("tzaar.placement.friends.needsFriend", name)
                    : Sentence.message("tzaar.placement.friends.canBeShielded", name);
        } else {
            lead = hasFewerFriends
                    ? Sentence.message("tzaar.placement.friends.canBeCutOff", name)
                    : Sentence.message("tzaar.placement.friends.nearlyShielded", name);
        }
        return new Finding(
                weight,
                lead,
                lead,
                comparison.evidence(
                        beside(position -> point), comparison.mover(), 1, told(worse, point), told(better, point)));
    }

    private static Measure beside(ToIntFunction<Position> point) {
        return new Measure("beside", true, (position, side) -> beside(position, point.applyAsInt(position), side));
    }

    private static int beside(Position position, int point, Side side) {
        TzaarBoard board = Placement.boardOf(position);
        return Long.bitCount(board.visible(point) & board.bySide(side.index()));
    }

    private static Sentence told(Placement placement, int point) {
        Position end = placement.turn().end();
        Side mover = placement.turn().mover();
        return Sentence.message(
                "tzaar.placement.friends.beside",
                placement.name(),
                end.game().sideName(mover),
                Sentence.number(beside(end, point, mover)),
                Sentence.number(Long.bitCount(placement.after().visible(point))),
                Placement.nameOf(point));
    }
}
