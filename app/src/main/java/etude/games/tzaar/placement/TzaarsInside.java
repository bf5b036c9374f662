package etude.games.tzaar.placement;

import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.board.Points;
import etude.games.tzaar.board.TzaarBoard;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Measure;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The better piece is of the type that suits its point, or the worse one is not. */
final class TzaarsInside extends PlacementIdea {
    private static final int LAST_INNER_RING = 2;
    private static final int EDGE = 4;

    private static final List<Zone> ZONES = List.of(
            new Zone("inner-tzaars", PieceType.TZAAR, true),
            new Zone("edge-tzaars", PieceType.TZAAR, false),
            new Zone("inner-totts", PieceType.TOTT, true),
            new Zone("edge-totts", PieceType.TOTT, false));

    /** A type's pieces on the two inner rings, or on the edge. */
    private record Zone(String id, PieceType type, boolean inner) {
        boolean suits() {
            return inner == (type == PieceType.TZAAR);
        }

        boolean holds(int point) {
            return inner ? Points.ring(point) <= LAST_INNER_RING : Points.ring(point) == EDGE;
        }

        Measure measure() {
            return new Measure(id, suits(), (position, side) -> {
                long pieces = Placement.boardOf(position).byTop(TzaarBoard.KINDS * side.index() + type.index());
                return (int) IntStream.range(0, Points.COUNT)
                        .filter(point -> (pieces >>> point & 1) != 0 && holds(point))
                        .count();
            });
        }
    }

    TzaarsInside() {
        super("placement-types", Messages.get("tzaar.placement.types"), Messages.get("tzaar.placement.types.advice"));
    }

    @Override
    Optional<Finding> find(Comparison comparison, Placement worse, Placement better) {
        double weight = better.scoreOfType() - worse.scoreOfType();
        return ZONES.stream()
                .filter(zone -> comparison.gain(zone.measure(), comparison.mover(), 1) > 0)
                .max(Comparator.comparingDouble(zone -> zone.suits() ? better.scoreOfType() : -worse.scoreOfType()))
                .map(zone -> new Finding(
                        weight,
                        zone.suits() ? missed(zone) : placed(zone, worse),
                        zone.suits() ? placed(zone, better) : kept(zone),
                        comparison.evidence(
                                zone.measure(), comparison.mover(), 1, told(zone, worse), told(zone, better))));
    }

    private static Sentence placed(Zone zone, Placement placement) {
        int type = zone.type().index();
        return zone.suits()
                ? Sentence.message("tzaar.placement.types.suits", type, Placement.nameOf(placement.point()))
                : Sentence.message("tzaar.placement.types.misplaced", type, Placement.nameOf(placement.point()));
    }

    private static Sentence missed(Zone zone) {
        return Sentence.message("tzaar.placement.types.missed", zone.type().index());
    }

    private static Sentence kept(Zone zone) {
        return Sentence.message("tzaar.placement.types.kept", zone.type().index());
    }

    private static Sentence told(Zone zone, Placement placement) {
        String side = placement.turn().start().game().sideName(placement.turn().mover());
        String count = Sentence.number(
                zone.measure().of(placement.turn().end(), placement.turn().mover()));
        int type = zone.type().index();
        return zone.inner()
                ? Sentence.message("tzaar.placement.types.inner", placement.name(), side, count, type)
                : Sentence.message("tzaar.placement.types.onTheEdge", placement.name(), side, count, type);
    }
}
