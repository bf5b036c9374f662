package etude.diagram;

import static etude.diagram.Figures.circle;
import static etude.diagram.Figures.translucent;

import etude.game.Cell;
import etude.game.Move;
import etude.game.Piece;
import etude.game.Side;
import etude.study.Shape;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Paints a scene in layers, between which the view puts what the user is doing. */
public final class ScenePainter {
    public static final Color DANGER = new Color(0xE5392F);

    private static final Color HINT = new Color(0xE85BC4);
    private static final Color SOLVER = new Color(0x7C5CE6);
    private static final Color GOOD = new Color(0x22994F);
    private static final Color DUBIOUS = new Color(0xD98A00);
    private static final Color INTERESTING = new Color(0xB545C8);
    private static final Color INACCURATE = new Color(0x2A8FC7);

    private final Surface surface;
    private final Scene scene;
    private final Layout layout;
    private final BoardTheme theme;
    private final GamePainter game;

    public ScenePainter(Surface surface, Scene scene, Layout layout, BoardTheme theme) {
        this.surface = surface;
        this.scene = scene;
        this.layout = layout;
        this.theme = theme;
        this.game = layout.painter();
    }

    /** Every piece on its cell. */
    public static List<Sprite> sprites(Layout layout) {
        List<Sprite> sprites = new ArrayList<>();
        layout.centres().forEach((cell, centre) -> {
            Piece piece = layout.setup().pieces().get(cell);
            if (piece != null) {
                sprites.add(Sprite.of(piece, centre));
            }
        });
        sprites.sort(Comparator.comparingDouble(sprite -> sprite.at().getY()));
        return sprites;
    }

    public void paintAll() {
        paintBoard();
        paintContents();
    }

    /** All but the bare board. */
    public void paintContents() {
        paintHighlights();
        List<Sprite> sprites = sprites(layout);
        paintPieces(sprites);
        paintAnnotations();
        paintLabels(sprites);
    }

    public void paintBoard() {
        surface.fill(layout.outline(), theme.frame());
        game.paintBoard(surface, layout, theme);
        if (layout.hasCoordinates()) {
            game.paintCoordinates(surface, layout, theme);
        }
    }

    public void paintHighlights() {
        Color trace = game.lastMoveColour();
        Set<Cell> reached = new LinkedHashSet<>();
        for (Move move : scene.lastMoves()) {
            Cell from = move.from();
            Cell to = move.to();
            if (from != null && to != null) {
                Point2D start = layout.centre(from);
                surface.stroke(new Line2D.Double(start, layout.centre(to)), translucent(trace, 0.7), 0.07);
                surface.fill(game.highlight(start), translucent(trace, 0.22));
                surface.fill(circle(start, 0.11), trace);
            }
            if (to != null) {
                reached.add(to);
            }
        }
        reached.forEach(cell -> surface.fill(game.highlight(layout.centre(cell)), translucent(trace, 0.72)));
        for (Mark mark : scene.marks()) {
            if (mark.style() == Mark.Style.HINT) {
                surface.fill(game.highlight(layout.centre(mark.cell())), translucent(HINT, 0.7));
            }
        }
    }

    public void paintPieces(List<Sprite> sprites) {
        sprites.forEach(sprite -> sprite.paint(surface, game, theme));
    }

    public void paintLabels(List<Sprite> sprites) {
        sprites.forEach(sprite -> sprite.paintLabel(surface, game));
    }

    public void paintAnnotations() {
        scene.shapes().forEach(this::paintShape);
        scene.arrows().stream()
                .sorted(Comparator.comparing(arrow -> arrow.role() != Arrow.Role.ALTERNATIVE))
                .forEach(this::paintArrow);
        scene.marks().forEach(this::paintMark);
    }

    public void paintShape(Shape shape) {
        if (!layout.centres().keySet().containsAll(List.of(shape.from(), shape.to()))) {
            return;
        }
        Color colour = new Color(
                switch (shape.brush()) {
                    case GREEN -> 0x1FA34A;
                    case RED -> 0xE02D2D;
                    case BLUE -> 0x1F7BEF;
                    case YELLOW -> 0xF5A300;
                });
        if (shape.isCircle()) {
            surface.stroke(circle(layout.centre(shape.to()), 0.455), translucent(colour, 0.92), 0.075);
        } else {
            paintPointer(layout.centre(shape.from()), shape.to(), colour, 0.14, 0.85);
        }
    }

    /** Stops short of the middle of a piece, where its type shows, unless a height's label could then hide the whole arrow. */
    private void paintPointer(Point2D from, Cell target, Color colour, double width, double opacity) {
        Point2D to = layout.centre(target);
        boolean adjacent = from.distance(to) < 1.2;
        double gap = scene.setup().pieces().containsKey(target) && !adjacent ? 0.16 : 0.02;
        java.awt.Shape arrow =
                Figures.arrow(Figures.towards(from, to, adjacent ? 0.16 : 0.24), Figures.towards(to, from, gap), width);
        surface.fill(arrow, translucent(colour, opacity));
        surface.stroke(arrow, translucent(Color.WHITE, 0.6 * opacity), 0.016);
    }

    private void paintArrow(Arrow arrow) {
        Cell target = arrow.move().to();
        if (target == null) {
            return;
        }
        boolean threat = arrow.role() == Arrow.Role.THREAT;
        boolean minor = arrow.role() == Arrow.Role.ALTERNATIVE;
        Side mover =
                threat ? scene.setup().sideToMove().opponent() : scene.setup().sideToMove();
        Color colour = threat ? DANGER : SOLVER;
        double opacity = minor ? 0.45 : 0.88;
        Point2D to = layout.centre(target);
        Optional<Point2D> from = game.origin(scene.setup(), arrow.move(), mover).map(layout::centre);
        if (from.isEmpty()) {
            Sprite.of(game.added(arrow.move(), mover), to).faded(0.6 * opacity).paint(surface, game, theme);
            surface.stroke(circle(to, 0.44), translucent(colour, opacity), 0.07);
            return;
        }
        paintPointer(from.get(), target, colour, minor ? 0.1 : 0.14, opacity);
        if (arrow.number() > 0 && !minor) {
            Point2D at = Figures.towards(from.get(), to, 0.3);
            paintBadge(at, 0.145, colour, Integer.toString(arrow.number()));
        }
    }

    private void paintMark(Mark mark) {
        Point2D centre = layout.centre(mark.cell());
        Point2D corner = Figures.shifted(centre, 0.3, -0.3);
        switch (mark.style()) {
            case ENDANGERED -> surface.stroke(Figures.brokenRing(centre, 0.455, 10), DANGER, 0.05);
            case COUNT -> surface.text(mark.text(), centre.getX() + 0.3, centre.getY() - 0.29, 0.24, theme.label());
            case HINT -> surface.stroke(game.highlight(centre), HINT, 0.04);
            case GOOD -> paintVerdict(corner, GOOD, mark.text(), Figures.tick(corner, 0.085));
            case DUBIOUS -> paintBadge(corner, 0.18, DUBIOUS, mark.text());
            case INTERESTING -> paintBadge(corner, 0.18, INTERESTING, mark.text());
            case INACCURATE -> paintBadge(corner, 0.18, INACCURATE, mark.text());
            case BAD -> paintVerdict(corner, DANGER, mark.text(), Figures.cross(corner, 0.065));
        }
    }

    private void paintVerdict(Point2D at, Color colour, String text, java.awt.Shape otherwise) {
        paintBadge(at, 0.18, colour, text);
        if (text.isEmpty()) {
            surface.stroke(otherwise, Color.WHITE, 0.045);
        }
    }

    public void paintBadge(Point2D at, double radius, Color colour, String text) {
        surface.fill(circle(at, radius), colour);
        surface.stroke(circle(at, radius), Color.WHITE, 0.02);
        if (!text.isEmpty()) {
            surface.text(text, at.getX(), at.getY(), 1.3 * radius, Color.WHITE);
        }
    }
}
