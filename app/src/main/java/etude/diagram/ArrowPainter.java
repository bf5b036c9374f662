package etude.diagram;

import static etude.diagram.Geometry.towards;
import static etude.diagram.Geometry.translucent;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Move;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Side;
import java.awt.Color;
import java.awt.Shape;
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

    private enum Shaft {
        SOLID,
        THIN,
        HOLLOW,
        /** Dotted, or as a ring dashed. */
        BROKEN
    }

    /** An arrow, or a ring if both cells are the same. */
    private record Marker(
            Cell from,
            Cell to,
            Color colour,
            Shaft shaft,
            int number,
            @Nullable Piece ghost) {
        boolean isRing() {
            return from.equals(to);
        }
    }

    private final Surface surface;
    private final Layout layout;
    private final BoardTheme theme;
    private final Map<Cell, MoveLabel> values;
    private final List<Marker> markers = new ArrayList<>();
    private final List<Consumer<BadgePainter>> numbers = new ArrayList<>();

    ArrowPainter(
            Surface surface,
            Layout layout,
            BoardTheme theme,
            List<etude.study.Shape> drawn,
            Map<Cell, MoveLabel> values) {
        this.surface = surface;
        this.layout = layout;
        this.theme = theme;
        this.values = values;
        drawn.stream()
                .filter(shape -> !shape.isLabel())
                .forEach(shape -> markers.add(new Marker(
                        shape.from(),
                        shape.to(),
                        OverlayColours.of(shape.brush()).on(theme),
                        Shaft.SOLID,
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
        Side mover = arrow.moverIn(layout.setup());
        boolean hasLabel = move.from() == null && values.containsKey(move.to());
        switch (arrow.role()) {
            case BEST, ALTERNATIVE -> {
                boolean best = arrow.role() == MoveArrow.Role.BEST;
                if (!hasLabel) {
                    add(
                            move,
                            mover,
                            OverlayColours.VIOLET.on(theme),
                            best ? Shaft.SOLID : Shaft.THIN,
                            best ? arrow.number() : 0);
                }
            }
            case PLAYED -> add(move, mover, OverlayColours.AMBER.on(theme), Shaft.HOLLOW, arrow.number());
            case BETTER -> add(move, mover, OverlayColours.GREEN.on(theme), Shaft.SOLID, arrow.number());
            case THREAT, REFUTATION -> add(move, mover, OverlayColours.RED.on(theme), Shaft.BROKEN, arrow.number());
        }
    }

    private void addPreview(Line line) {
        int count = 0;
        for (Line turn : line.firstTurns(PREVIEWED_TURNS).turns()) {
            if (count >= PREVIEWED_ACTIONS) {
                break;
            }
            Color colour = (turn.mover() == line.mover() ? OverlayColours.VIOLET : OverlayColours.ORANGE).on(theme);
            Position position = turn.start();
            for (Move move : turn.moves()) {
                Cell to = move.to();
                if (to != null) {
                    Map<Cell, Piece> before = position.setup().pieces();
                    Piece lands =
                            move.from() == null ? layout.painter().added(move, turn.mover()) : before.get(move.from());
                    Cell from = Objects.requireNonNullElse(move.from(), to);
                    markers.add(
                            new Marker(from, to, colour, Shaft.THIN, ++count, before.containsKey(to) ? null : lands));
                }
                position = position.play(move);
            }
        }
    }

    /** The faint pieces: the first to reach each empty cell. */
    Map<Cell, Piece> ghosts() {
        Map<Cell, Piece> ghosts = new TreeMap<>();
        markers.stream()
                .filter(marker -> marker.ghost() != null)
                .forEach(marker -> ghosts.putIfAbsent(marker.to(), marker.ghost()));
        ghosts.keySet().removeAll(layout.setup().pieces().keySet());
        return ghosts;
    }

    private void add(Move move, Side mover, Color colour, Shaft shaft, int number) {
        Cell to = move.to();
        if (to != null) {
            Piece ghost = move.from() == null ? layout.painter().added(move, mover) : null;
            markers.add(new Marker(Objects.requireNonNullElse(move.from(), to), to, colour, shaft, number, ghost));
        }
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
        double radius = Math.max(0.1, 0.45 - 0.095 * lane);
        Shape outline = ring.shaft() == Shaft.BROKEN
                ? Geometry.brokenRing(centre, radius, 10)
                : Geometry.circle(centre, radius);
        surface.stroke(
                outline,
                ring.colour(),
                switch (ring.shaft()) {
                    case THIN -> 0.03;
                    case HOLLOW -> 0.1;
                    case SOLID, BROKEN -> 0.075;
                });
        if (ring.shaft() == Shaft.HOLLOW) {
            surface.stroke(outline, theme.either(0xFFFFFF, 0x171A20), 0.035);
        }
        addNumber(
                ring,
                List.of(
                        centre,
                        Geometry.shifted(centre, -0.3, 0.34),
                        Geometry.shifted(centre, 0.3, 0.34),
                        Geometry.shifted(centre, -0.3, -0.34)));
    }

    /** Stops short of the middle of a piece, where its type shows, and of a value written on the target. */
    private void paintArrow(Marker arrow, double offset, boolean bundled) {
        Point2D start = layout.centre(arrow.from());
        Point2D end = layout.centre(arrow.to());
        double length = start.distance(end);
        // The same side for both directions along a line.
        double aside = (arrow.from().compareTo(arrow.to()) < 0 ? offset : -offset) / length;
        double right = aside * (start.getY() - end.getY());
        double down = aside * (end.getX() - start.getX());
        boolean occupied = layout.setup().pieces().containsKey(arrow.to());
        double gap = !occupied && values.containsKey(arrow.to()) ? 0.3 : length < 1.2 ? 0.08 : 0.16;
        Point2D tail = Geometry.shifted(towards(start, end, length < 1.2 ? 0.14 : 0.26), right, down);
        Point2D tip = Geometry.shifted(towards(end, start, gap), right, down);
        double width = arrow.shaft() == Shaft.THIN ? 0.095 : bundled ? 0.115 : 0.135;
        Shape outline = Geometry.arrow(tail, tip, width);
        Color colour = arrow.colour();
        Color edge = OverlayColours.against(colour);

        double opacity = arrow.shaft() != Shaft.THIN ? 1 : arrow.number() > 0 ? 0.9 : 0.7;
        surface.stroke(outline, translucent(edge, 0.7 * opacity), 0.04);
        surface.fill(outline, translucent(colour, opacity));
        double neck = tail.distance(tip) - 2.5 * width;
        if (arrow.shaft() == Shaft.HOLLOW) {
            surface.fill(outline, theme.either(0xFFF6E0, 0x3A2E14));
            surface.stroke(outline, colour, 0.042);
        } else if (arrow.shaft() == Shaft.BROKEN) {
            for (double along = neck - 0.02; along > 0; along -= 0.17) {
                surface.fill(Geometry.circle(towards(tail, tip, along), 0.3 * width), edge);
            }
        }
        addNumber(
                arrow,
                DoubleStream.of(length < 1.2 ? 0.23 : 0.36, neck / 2, 0, neck - 0.14, -0.2)
                        .mapToObj(along -> towards(tail, tip, along))
                        .toList());
    }

    private void addNumber(Marker marker, List<Point2D> places) {
        if (marker.number() > 0) {
            numbers.add(badges -> badges.paintPlate(
                    badges.clearest(places), Integer.toString(marker.number()), 0.24, marker.colour()));
        }
    }
}
