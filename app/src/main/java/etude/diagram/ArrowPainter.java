package etude.diagram;

import static etude.diagram.Geometry.towards;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Piece;
import etude.game.Position;
import etude.study.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Paints a scene's arrows and circles, whoever drew them. Those that would hide each other run side by side. */
final class ArrowPainter {
    private static final double LANE = 0.26;
    private static final int PREVIEWED_TURNS = 4;
    /** A preview takes no further turn once it has this many actions. */
    private static final int PREVIEWED_ACTIONS = 5;

    /** Within this distance of its middle a piece shows its type. */
    private static final double EMBLEM = 0.2;

    /**
     * An arrow, or a ring if both cells are the same.
     *
     * @param number its place in a previewed line; otherwise 0
     */
    private record Marker(
            Cell from,
            Cell to,
            ArrowStyle style,
            int heads,
            int number,
            @Nullable Piece ghost) {
        boolean isRing() {
            return from.equals(to);
        }
    }

    private final Surface surface;
    private final Layout layout;
    private final BoardTheme theme;

    private final List<Marker> markers = new ArrayList<>();
    private final List<Consumer<BadgePainter>> numbers = new ArrayList<>();

    ArrowPainter(Surface surface, Layout layout, BoardTheme theme, List<Shape> drawn) {
        this.surface = surface;
        this.layout = layout;
        this.theme = theme;

        drawn.stream()
                .filter(shape -> !shape.isLabel())
                .forEach(shape -> markers.add(new Marker(
                        shape.from(),
                        shape.to(),
                        new ArrowStyle(OverlayColours.of(shape.brush()), ArrowStyle.Shaft.SOLID),
                        1,
                        0,
                        null)));
        AnalysisOverlay overlay = layout.scene().overlay();
        if (overlay.preview() != null) {
            addPreview(overlay.preview());
            return;
        }
        // An alternative says nothing where another arrow shows the same move.
        Set<Move> shown = overlay.arrows().stream()
                .filter(arrow -> arrow.role() != MoveArrow.Role.ALTERNATIVE)
                .map(MoveArrow::move)
                .collect(Collectors.toCollection(HashSet::new));
        overlay.arrows().stream()
                .filter(arrow -> arrow.role() == MoveArrow.Role.ALTERNATIVE && shown.add(arrow.move()))
                .forEach(this::add);
        overlay.arrows().stream()
                .filter(arrow -> arrow.role() != MoveArrow.Role.ALTERNATIVE)
                .forEach(this::add);
    }

    private void add(MoveArrow arrow) {
        Move move = arrow.move();
        Cell to = move.to();
        if (to != null) {
            Piece ghost = move.from() == null ? layout.painter().added(move, arrow.moverIn(layout.setup())) : null;
            Cell from = Objects.requireNonNullElse(move.from(), to);
            markers.add(new Marker(from, to, ArrowStyle.of(arrow.role()), arrow.heads(), 0, ghost));
        }
    }

    private void addPreview(Line line) {
        int count = 0;
        for (Line turn : line.firstTurns(PREVIEWED_TURNS).turns()) {
            if (count >= PREVIEWED_ACTIONS) {
                break;
            }
            ArrowStyle style = turn.mover() == line.mover() ? ArrowStyle.OWN_PREVIEW : ArrowStyle.OTHER_PREVIEW;
            Position position = turn.start();
            for (Move move : turn.moves()) {
                Cell to = move.to();
                if (to != null) {
                    Map<Cell, Piece> before = position.setup().pieces();
                    Piece lands =
                            move.from() == null ? layout.painter().added(move, turn.mover()) : before.get(move.from());
                    Cell from = Objects.requireNonNullElse(move.from(), to);
                    markers.add(new Marker(from, to, style, 1, ++count, before.containsKey(to) ? null : lands));
                }
                position = position.play(move);
            }
        }
    }

    /** The faint pieces: the first to reach each empty cell. */
    private Map<Cell, Piece> ghosts() {
        Map<Cell, Piece> ghosts = new TreeMap<>();
        markers.stream()
                .filter(marker -> marker.ghost() != null)
                .forEach(marker -> ghosts.putIfAbsent(marker.to(), marker.ghost()));
        ghosts.keySet().removeAll(layout.setup().pieces().keySet());
        return ghosts;
    }

    /** Each takes the first lane that none before it which it overlaps has, and each such bundle is centred on its line. */
    void paint() {
        ghosts().forEach((cell, piece) ->
                Sprite.of(piece, layout.centre(cell)).faded(0.45).paint(surface, layout.painter(), theme));
        int[] lanes = new int[markers.size()];
        List<Set<Integer>> bundles = new ArrayList<>();
        for (int i = 0; i < lanes.length; i++) {
            BitSet used = new BitSet();
            Set<Integer> bundle = new HashSet<>(Set.of(i));
            for (int before = 0; before < i; before++) {
                if (overlap(markers.get(before), markers.get(i))) {
                    used.set(lanes[before]);
                    bundle.addAll(bundles.get(before));
                }
            }
            lanes[i] = used.nextClearBit(0);
            bundles.add(bundle);
            bundle.forEach(member -> bundles.set(member, bundle));
        }
        for (int i = 0; i < lanes.length; i++) {
            int last = bundles.get(i).stream()
                    .mapToInt(member -> lanes[member])
                    .max()
                    .orElseThrow();
            if (markers.get(i).isRing()) {
                paintRing(markers.get(i), lanes[i]);
            } else {
                paintArrow(markers.get(i), (lanes[i] - last / 2.0) * Math.min(LANE, 0.7 / Math.max(1, last)), last > 0);
            }
        }
    }

    void paintNumbers(BadgePainter badges) {
        numbers.forEach(number -> number.accept(badges));
    }

    /** Whether both ring one cell, or run along one line for more than a point. */
    private boolean overlap(Marker one, Marker other) {
        if (one.isRing() || other.isRing()) {
            return one.isRing() && other.isRing() && one.to().equals(other.to());
        }
        Line2D first = new Line2D.Double(layout.centre(one.from()), layout.centre(one.to()));
        Line2D second = new Line2D.Double(layout.centre(other.from()), layout.centre(other.to()));
        return first.ptLineDist(second.getP1()) + first.ptLineDist(second.getP2()) < 0.01
                && Stream.of(first, second)
                        .flatMap(line -> Stream.of(
                                towards(line.getP1(), line.getP2(), 0.1), towards(line.getP2(), line.getP1(), 0.1)))
                        .anyMatch(point -> first.ptSegDist(point) + second.ptSegDist(point) < 0.01);
    }

    private void paintRing(Marker ring, int lane) {
        Point2D centre = layout.centre(ring.to());
        ring.style().paintRing(surface, theme, centre, Math.max(0.1, 0.45 - 0.095 * lane));
        addNumber(
                ring,
                List.of(
                        centre,
                        Geometry.shifted(centre, -0.3, 0.34),
                        Geometry.shifted(centre, 0.3, 0.34),
                        Geometry.shifted(centre, -0.3, -0.34)));
    }

    /** Stops short of the middle of a piece, where its type shows. */
    private void paintArrow(Marker arrow, double offset, boolean bundled) {
        Point2D start = layout.centre(arrow.from());
        Point2D end = layout.centre(arrow.to());
        double length = start.distance(end);
        // The same side for both directions along a line.
        double aside = (arrow.from().compareTo(arrow.to()) < 0 ? offset : -offset) / length;
        double right = aside * (start.getY() - end.getY());
        double down = aside * (end.getX() - start.getX());
        double gap = length < 1.2 ? EMBLEM : 0.26;
        Point2D tail = Geometry.shifted(towards(start, end, gap + 0.03), right, down);
        Point2D tip = Geometry.shifted(towards(end, start, EMBLEM), right, down);
        arrow.style().paintArrow(surface, theme, new Line2D.Double(tail, tip), bundled ? 0.115 : 0.135, arrow.heads());
        // Halfway between two cells, a number covers no piece's type.
        addNumber(
                arrow,
                DoubleStream.iterate(0.5, along -> along < length, along -> along + 1)
                        .mapToObj(along -> Geometry.shifted(towards(start, end, along), right, down))
                        .toList());
    }

    private void addNumber(Marker marker, List<Point2D> places) {
        if (marker.number() > 0) {
            numbers.add(badges -> badges.paintStep(
                    badges.clearest(places),
                    marker.number(),
                    marker.style().ink().on(theme)));
        }
    }
}
