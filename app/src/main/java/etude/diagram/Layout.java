package etude.diagram;

import etude.game.Cell;
import etude.game.Piece;
import etude.game.Setup;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where the cells of a turned board lie, in cells from its middle. */
public final class Layout {
    /** Reaches the corners of a square cell. */
    private static final double REACH = 0.71;

    private final Scene scene;
    private final boolean coordinates;
    private final AffineTransform turn;
    private final Shape outline;
    private final Map<Cell, Point2D> centres = new LinkedHashMap<>();

    public Layout(Scene scene, boolean coordinates) {
        this.scene = scene;
        this.coordinates = coordinates;
        Shape edge = painter().outline(setup(), coordinates);
        this.turn = AffineTransform.getRotateInstance(
                Math.toRadians(scene.orientation().nearest(painter().rotationStep())));
        turn.translate(-edge.getBounds2D().getCenterX(), -edge.getBounds2D().getCenterY());
        this.outline = turned(edge);
        setup().cells().forEach(cell -> centres.put(cell, centre(cell)));
    }

    Scene scene() {
        return scene;
    }

    public Setup setup() {
        return scene.setup();
    }

    GamePainter painter() {
        return scene.painter();
    }

    public Map<Cell, Point2D> centres() {
        return Collections.unmodifiableMap(centres);
    }

    /** Every piece on its cell, from the top down. */
    public List<Sprite> sprites() {
        Map<Cell, Piece> pieces = setup().pieces();
        return centres.keySet().stream()
                .flatMap(cell -> Stream.ofNullable(pieces.get(cell)).map(piece -> Sprite.of(piece, centre(cell))))
                .sorted(Comparator.comparingDouble(sprite -> sprite.at().getY()))
                .toList();
    }

    void paintBoard(Surface surface, BoardTheme theme) {
        surface.fill(outline, theme.frame());
        painter().paintBoard(surface, this, theme);
        if (coordinates) {
            painter().paintCoordinates(surface, this, theme);
        }
    }

    /** Equal for layouts whose bare boards look the same. */
    Object boardIdentity() {
        return List.of(painter(), setup().cells(), scene.orientation());
    }

    /** A place for a word in the lower left (-1) or right (1) corner, if the board leaves that free. */
    Optional<Point2D> freeCorner(int side) {
        Point2D corner = new Point2D.Double(side * (bounds().getMaxX() - 0.8), bounds().getMaxY() - 0.4);
        return Optional.of(corner).filter(point -> !outline.contains(point));
    }

    public Point2D centre(Cell cell) {
        return turn.transform(painter().centre(cell), null);
    }

    public Shape turned(Shape shape) {
        return turn.createTransformedShape(shape);
    }

    Shape outline() {
        return outline;
    }

    public Rectangle2D bounds() {
        return outline.getBounds2D();
    }

    /** From cells to pixels, such that the board is as large as fits and in the middle. */
    public AffineTransform fit(double width, double height) {
        double scale = Math.min(width / bounds().getWidth(), height / bounds().getHeight());
        return new AffineTransform(scale, 0, 0, scale, width / 2, height / 2);
    }

    public Optional<Cell> cellAt(Point2D point) {
        return centres.keySet().stream()
                .min(Comparator.comparingDouble(cell -> centre(cell).distance(point)))
                .filter(cell -> centre(cell).distance(point) < REACH && outline.contains(point));
    }

    /** The cells that a straight stroke enters, in order. */
    public List<Cell> cellsAlong(Point2D from, Point2D to) {
        int steps = (int) Math.ceil(from.distance(to));
        Optional<Cell> start = cellAt(from);
        return IntStream.rangeClosed(1, steps)
                .mapToObj(step -> cellAt(Geometry.between(from, to, step / (double) steps)))
                .filter(cell -> !cell.equals(start))
                .flatMap(Optional::stream)
                .distinct()
                .toList();
    }

    /**
     * The next cell in a direction on the screen, or the same at the edge. Where two lie equally well, as on a hexagon,
     * it is the one nearer the board's axis, so that repeated steps zigzag along a level course.
     */
    public Cell step(Cell from, int right, int down) {
        Point2D start = centre(from);
        Cell best = from;
        double least = Double.MAX_VALUE;
        for (Map.Entry<Cell, Point2D> entry : centres.entrySet()) {
            Point2D to = entry.getValue();
            double ahead = (to.getX() - start.getX()) * right + (to.getY() - start.getY()) * down;
            double across = to.getX() * down + to.getY() * right;
            double lane = Math.floor(start.getX() * down + start.getY() * right + 0.25) + 0.25;
            double aside = Math.abs((to.getX() - start.getX()) * down + (to.getY() - start.getY()) * right);
            double cost = ahead + 1.5 * aside + 0.01 * Math.abs(across - lane);
            if (ahead > aside + 0.01 && cost < least) {
                least = cost;
                best = entry.getKey();
            }
        }
        return best;
    }
}
