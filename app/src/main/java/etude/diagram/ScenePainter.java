package etude.diagram;

import static etude.diagram.Geometry.circle;
import static etude.diagram.Geometry.translucent;

import etude.game.Cell;
import etude.game.Move;
import etude.game.Piece;
import etude.study.Shape;
import etude.study.TextLimits;
import java.awt.Color;
import java.awt.geom.Area;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Paints what stands on a board, layer by layer. Whatever has to be read comes last, so that nothing hides it. */
final class ScenePainter {
    /** A longer label could not be read on the board, and one from a file may have any length. */
    private static final int LONGEST_LABEL = 100;

    private static final double GHOST = 0.4;
    private static final double RING = 0.455;

    private final Surface surface;
    private final Layout layout;
    private final BoardTheme theme;
    private final PointerState pointer;
    private final Scene scene;
    private final GamePainter game;
    private final Map<Cell, MoveLabel> values;
    private final Map<Cell, Move> targets;
    private final BadgePainter badges;

    ScenePainter(Surface surface, Layout layout, BoardTheme theme, PointerState pointer) {
        this.surface = surface;
        this.layout = layout;
        this.theme = theme;
        this.pointer = pointer;
        this.scene = layout.scene();
        this.game = scene.painter();
        this.values = scene.labelsShown(pointer.held(), pointer.kind());
        this.targets = pointer.held() == null ? Map.of() : scene.movesFrom(pointer.held());
        this.badges = new BadgePainter(surface);
    }

    static void paintStill(Surface surface, Layout layout, BoardTheme theme) {
        layout.paintBoard(surface, theme);
        new ScenePainter(surface, layout, theme, PointerState.NONE).paint(layout.sprites());
    }

    void paint(List<Sprite> sprites) {
        Cell held = pointer.held();
        Point2D left = held == null || pointer.draggedTo() == null ? null : layout.centre(held);
        List<Shape> shapes = Stream.concat(scene.shapes().stream(), Stream.ofNullable(pointer.unfinishedShape()))
                .filter(shape -> layout.centres().keySet().containsAll(List.of(shape.from(), shape.to())))
                .distinct()
                .toList();
        ArrowPainter arrows = new ArrowPainter(surface, layout, theme, shapes);
        ForecastPainter forecast = new ForecastPainter(surface, game, theme);
        Map<Cell, CellForecast> foreseen = scene.overlay().forecast();
        foreseen.forEach((cell, what) -> forecast.paintUnderPiece(layout.centre(cell), what));

        paintLastMoves();
        paintGlows();
        sprites.forEach(
                sprite -> (sprite.at().equals(left) ? sprite.faded(GHOST) : sprite).paint(surface, game, theme));
        if (scene.overlay().preview() == null) {
            pointer.ghosts()
                    .forEach((cell, piece) ->
                            Sprite.of(piece, layout.centre(cell)).faded(GHOST).paint(surface, game, theme));
        }
        scene.marks().forEach(this::paintRing);
        targets.forEach(this::paintTarget);
        foreseen.forEach(
                (cell, what) -> forecast.paintOverPiece(layout.centre(cell), what, cell.equals(pointer.hovered())));
        arrows.paint();
        paintCursor();

        paintLabels(sprites.stream().filter(sprite -> !sprite.at().equals(left)).toList(), shapes, arrows);
        paintSpotlight();
        Piece dragged = held == null ? null : scene.setup().pieces().get(held);
        if (dragged != null && pointer.draggedTo() != null) {
            Sprite.of(dragged, pointer.draggedTo()).scaled(1.1, 1.1).paint(surface, game, theme);
        }
    }

    /** The arrows' numbers come last, and find room among the rest. */
    private void paintLabels(List<Sprite> standing, List<Shape> shapes, ArrowPainter arrows) {
        for (Sprite sprite : standing) {
            if (sprite.piece().height() > 1) {
                sprite.paintHeight(surface, game);
                badges.reserve(Geometry.shifted(sprite.at(), 0.3, 0.3));
            }
        }
        shapes.stream()
                .filter(Shape::isLabel)
                .forEach(shape -> badges.paintWord(
                        layout.centre(shape.to()),
                        TextLimits.clip(shape.label(), LONGEST_LABEL),
                        OverlayColours.of(shape.brush()).on(theme)));
        new ValuePainter(surface, badges, layout, theme).paint(values, pointer.hovered());
        scene.marks().forEach(this::paintBadge);
        targets.values().stream()
                .filter(scene.losingMoves()::contains)
                .map(Move::to)
                .forEach(cell -> paintBadge(new Mark(Objects.requireNonNull(cell), Mark.Style.BAD, "!")));
        arrows.paintNumbers(badges);
    }

    /** Only a cell that holds a piece is lit, since a lit empty point looks like one. */
    private void paintLastMoves() {
        Color trace = game.lastMoveColour();
        for (Move move : scene.lastMoves()) {
            if (move.from() != null && move.to() != null) {
                Point2D start = layout.centre(move.from());
                surface.stroke(new Line2D.Double(start, layout.centre(move.to())), trace, 0.07);
                surface.fill(circle(start, 0.1), trace);
            }
        }
        scene.lastMoves().stream()
                .flatMap(move -> Stream.ofNullable(move.to()))
                .distinct()
                .filter(scene.setup().pieces()::containsKey)
                .forEach(cell -> {
                    if (scene.overlay().forecast().containsKey(cell)) {
                        // A glow would falsify the forecast's colour.
                        surface.stroke(circle(layout.centre(cell), 0.41), trace, 0.08);
                    } else {
                        glow(cell, trace, 0.72);
                    }
                });
    }

    private void paintGlows() {
        scene.marks().stream()
                .filter(mark -> mark.style() == Mark.Style.HINT)
                .forEach(mark -> glow(mark.cell(), OverlayColours.PINK.on(theme), 0.6));
        if (pointer.held() != null) {
            glow(pointer.held(), OverlayColours.GREEN.on(theme), 0.6);
            if (pointer.hovered() != null && (targets.isEmpty() || targets.containsKey(pointer.hovered()))) {
                glow(pointer.hovered(), OverlayColours.GREEN.on(theme), 0.3);
            }
        }
    }

    private void glow(Cell cell, Color colour, double opacity) {
        surface.fill(game.highlight(layout.centre(cell)), translucent(colour, opacity));
    }

    private void paintSpotlight() {
        List<java.awt.Shape> lit = scene.overlay().lit().stream()
                .sorted()
                .map(layout::centre)
                .map(game::highlight)
                .toList();
        if (!lit.isEmpty()) {
            Area shade = new Area(layout.outline());
            lit.forEach(area -> shade.subtract(new Area(area)));
            surface.fill(shade, translucent(theme.frame(), 0.45));
            lit.forEach(area -> surface.stroke(area, OverlayColours.PINK.on(theme), 0.06));
        }
    }

    private void paintRing(Mark mark) {
        Point2D centre = layout.centre(mark.cell());
        switch (mark.style()) {
            case ENDANGERED ->
                surface.stroke(Geometry.brokenRing(centre, RING, 10), OverlayColours.ORANGE.on(theme), 0.055);
            case VITAL -> surface.stroke(circle(centre, RING), OverlayColours.RED.on(theme), 0.085);
            case HINT -> surface.stroke(game.highlight(centre), OverlayColours.PINK.on(theme), 0.04);
            default -> {}
        }
    }

    /** A dot for a new piece, a small ring for a move, a ring round a capture and a broken one round a stacking. */
    private void paintTarget(Cell cell, Move move) {
        Point2D centre = layout.centre(cell);
        Piece occupant = scene.setup().pieces().get(cell);
        Color colour = (scene.losingMoves().contains(move) ? OverlayColours.RED : OverlayColours.GREEN).on(theme);
        MoveLabel value = values.get(cell);
        if (occupant != null) {
            boolean own = occupant.side() == scene.setup().sideToMove();
            Color graded = value == null ? colour : ValuePainter.colour(value.tier(), theme);
            surface.stroke(own ? Geometry.brokenRing(centre, RING, 8) : circle(centre, RING), graded, 0.075);
        } else if (value == null && move.from() == null) {
            surface.fill(circle(centre, 0.14), translucent(colour, 0.8));
        } else if (value == null) {
            surface.stroke(circle(centre, 0.115), translucent(colour, 0.8), 0.045);
        }
    }

    /** The hovered cell's name goes in the corner that a hexagon leaves free, since its rows are hard to count. */
    private void paintCursor() {
        Cell hovered = pointer.hovered();
        if (hovered != null) {
            layout.freeCorner(-1)
                    .ifPresent(at -> surface.text(
                            scene.setup().game().display(hovered), at.getX(), at.getY(), 0.32, theme.label()));
        }
        if (pointer.keyboardCursor() != null) {
            java.awt.Shape cursor = game.highlight(layout.centre(pointer.keyboardCursor()));
            surface.stroke(cursor, Color.BLACK, 0.09);
            surface.stroke(cursor, Color.WHITE, 0.045);
        }
    }

    private void paintBadge(Mark mark) {
        Point2D corner = Geometry.shifted(layout.centre(mark.cell()), 0.33, -0.33);
        switch (mark.style()) {
            case COUNT -> badges.paintPlate(corner, mark.text(), 0.2, OverlayColours.ORANGE.on(theme));
            case GOOD ->
                badges.paintBadge(corner, OverlayColours.GREEN.on(theme), mark.text(), Geometry.tick(corner, 0.085));
            case BAD ->
                badges.paintBadge(corner, OverlayColours.RED.on(theme), mark.text(), Geometry.cross(corner, 0.065));
            case DUBIOUS -> badges.paintBadge(corner, OverlayColours.AMBER.on(theme), mark.text(), null);
            case INTERESTING -> badges.paintBadge(corner, OverlayColours.PINK.on(theme), mark.text(), null);
            case INACCURATE -> badges.paintBadge(corner, OverlayColours.BLUE.on(theme), mark.text(), null);
            default -> {}
        }
    }
}
