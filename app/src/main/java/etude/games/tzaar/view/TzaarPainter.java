package etude.games.tzaar.view;

import static etude.diagram.Geometry.ORIGIN;
import static etude.diagram.Geometry.circle;
import static etude.diagram.Geometry.translucent;

import etude.diagram.BoardTheme;
import etude.diagram.GamePainter;
import etude.diagram.Geometry;
import etude.diagram.Layout;
import etude.diagram.Mark;
import etude.diagram.Orientation;
import etude.diagram.Surface;
import etude.game.Cell;
import etude.game.Move;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.board.Points;
import etude.games.tzaar.rules.Tzaar;
import etude.games.tzaar.rules.TzaarPosition;
import etude.text.Messages;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * TZAAR: a hexagon of lines, and pieces marked like the real ones. A Tott is plain, a Tzarra has a dot, and a Tzaar a
 * dot in a ring. A stack shows its layers and bears its height.
 */
public final class TzaarPainter implements GamePainter {
    public static final GamePainter INSTANCE = new TzaarPainter();

    private static final double COLUMN_GAP = Math.sqrt(3) / 2;
    private static final double RADIUS = 0.375;
    private static final double LAYER = 0.066;
    private static final int MOST_LAYERS = 4;
    private static final double FIELD = 4.64;
    /** One turn can take this many stacks. */
    private static final int CAPTURES_A_TURN = 2;
    /** With this many stacks or fewer, a type could be lost in two turns. */
    private static final int SCARCE = 2 * CAPTURES_A_TURN;

    private record PieceColours(Color light, Color deep, Color side, Color edge, Color marking) {}

    private static final PieceColours WHITE = new PieceColours(
            new Color(0xFFFFFF), new Color(0xEDE8DC), new Color(0xD6CFBF), new Color(0x77705F), new Color(0x9A6B12));
    private static final PieceColours BLACK = new PieceColours(
            new Color(0x3D4048), new Color(0x1D1F24), new Color(0x4B4F59), new Color(0x08090B), new Color(0xEBC565));

    @Override
    public List<Orientation.Named> namedOrientations() {
        return List.of(new Orientation.Named(
                "littleGolem", Messages.get("tzaar.littleGolemOrientation"), new Orientation(330)));
    }

    @Override
    public int rotationStep() {
        return 30;
    }

    @Override
    public Point2D centre(Cell cell) {
        return new Point2D.Double(
                (cell.column() - Points.COLUMNS / 2) * COLUMN_GAP, (Points.rows(cell.column()) - 1) / 2.0 - cell.row());
    }

    @Override
    public Shape outline(Setup setup, boolean coordinates) {
        return coordinates ? hexagon(FIELD + 0.48, 0.55) : hexagon(FIELD + 0.1, 0.36);
    }

    private static Shape hexagon(double radius, double rounding) {
        return Geometry.regular(ORIGIN, 6, radius, 0, rounding);
    }

    @Override
    public void paintBoard(Surface surface, Layout layout, BoardTheme theme) {
        surface.fill(layout.turned(hexagon(FIELD, 0.32)), theme.field());
        List<Point2D> points = List.copyOf(layout.centres().values());
        Path2D lines = new Path2D.Double();
        for (int i = 0; i < points.size(); i++) {
            for (Point2D other : points.subList(0, i)) {
                if (other.distance(points.get(i)) < 1.1) {
                    lines.moveTo(other.getX(), other.getY());
                    lines.lineTo(points.get(i).getX(), points.get(i).getY());
                }
            }
        }
        surface.fill(layout.turned(hexagon(1, 0)), translucent(theme.line(), 0.2));
        surface.stroke(lines, theme.line(), 0.024);
        points.forEach(point -> surface.fill(circle(point, 0.055), theme.line()));
    }

    /** Names both ends of each column, on the frame next to them. */
    @Override
    public void paintCoordinates(Surface surface, Layout layout, BoardTheme theme) {
        for (int column = 0; column < Points.COLUMNS; column++) {
            Cell first = new Cell(column, 0);
            Cell last = new Cell(column, Points.rows(column) - 1);
            double distance = column == Points.COLUMNS / 2 ? 0.77 : 0.88;
            label(surface, first, Geometry.towards(layout.centre(first), layout.centre(last), -distance), theme);
            label(surface, last, Geometry.towards(layout.centre(last), layout.centre(first), -distance), theme);
        }
    }

    private void label(Surface surface, Cell cell, Point2D at, BoardTheme theme) {
        surface.text(Tzaar.GAME.display(cell), at.getX(), at.getY(), 0.22, theme.label());
    }

    @Override
    public void paintPiece(Surface surface, Piece piece, BoardTheme theme) {
        PieceColours colours = piece.side() == Side.FIRST ? WHITE : BLACK;
        int layers = Math.min(piece.height(), MOST_LAYERS);
        double bottom = layers * LAYER * 0.4;
        Geometry.shadow(surface, bottom + 0.012, RADIUS);
        for (int layer = 0; layer < layers; layer++) {
            Shape rim = circle(0, bottom - layer * LAYER, RADIUS);
            surface.fill(rim, colours.side());
            surface.stroke(rim, colours.edge(), 0.016);
        }
        Point2D face = new Point2D.Double(0, bottom - layers * LAYER);
        surface.fill(circle(face, RADIUS), colours.light(), colours.deep());
        surface.stroke(circle(face, RADIUS), colours.edge(), 0.016);
        surface.stroke(circle(face, RADIUS - 0.024), translucent(Color.WHITE, 0.24), 0.024);
        PieceType kind = PieceType.of(piece);
        if (kind != PieceType.TOTT) {
            surface.fill(circle(face, 0.125), colours.marking());
        }
        if (kind == PieceType.TZAAR) {
            surface.stroke(circle(face, 0.245), colours.marking(), 0.07);
        }
        if (piece.height() > 1) {
            paintHeight(surface, piece);
        }
    }

    @Override
    public void paintHeight(Surface surface, Piece piece) {
        PieceColours colours = piece.side() == Side.FIRST ? BLACK : WHITE;
        String digits = Integer.toString(piece.height());
        double widening = 0.15 * (digits.length() - 1);
        Point2D at = Geometry.shifted(ORIGIN, 0.3 - widening / 2, 0.3);
        Shape badge = Geometry.rounded(at, 0.37 + widening, 0.37, 0.185);
        Color ink = colours.equals(BLACK) ? Color.WHITE : Color.BLACK;
        surface.fill(badge, colours.deep());
        surface.stroke(badge, ink, 0.02);
        surface.text(digits, at.getX(), at.getY(), 0.28, ink);
    }

    @Override
    public Shape highlight(Point2D centre) {
        return circle(centre, 0.5);
    }

    @Override
    public Color lastMoveColour() {
        return new Color(0x35AEF5);
    }

    @Override
    public Color colour(Side side) {
        return (side == Side.FIRST ? WHITE : BLACK).deep();
    }

    @Override
    public String describe(Piece piece) {
        String side = Tzaar.GAME.sideName(Objects.requireNonNull(piece.side()));
        int type = PieceType.of(piece).index();
        return piece.height() > 1
                ? Messages.get("tzaar.stack", side, type, piece.height())
                : Messages.get("tzaar.piece", side, type);
    }

    @Override
    public Piece added(Move move, Side mover) {
        return PieceType.ofLetter(move.text().charAt(0)).orElseThrow().piece(mover, 1);
    }

    /** Nearly every single piece can be taken, so only built stacks and those of a scarce type are marked. */
    @Override
    public List<Mark> tactics(Position position) {
        TzaarPosition tzaar = (TzaarPosition) position;
        Map<Cell, Piece> pieces = position.setup().pieces();
        List<Mark> marks = new ArrayList<>();
        for (Side side : Side.values()) {
            for (Cell cell : tzaar.capturable(side)) {
                Piece piece = Objects.requireNonNull(pieces.get(cell));
                int left = tzaar.tops(Objects.requireNonNull(piece.side()), PieceType.of(piece));
                if (left <= SCARCE || piece.height() > 1) {
                    marks.add(Mark.of(cell, left <= CAPTURES_A_TURN ? Mark.Style.VITAL : Mark.Style.ENDANGERED));
                }
            }
        }
        return marks;
    }

    @Override
    public Set<Move> losingMoves(Position position) {
        return position.legalMoves().stream()
                .filter(((TzaarPosition) position)::coversLastOfType)
                .collect(Collectors.toSet());
    }
}
