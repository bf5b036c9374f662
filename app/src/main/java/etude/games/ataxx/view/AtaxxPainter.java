package etude.games.ataxx.view;

import static etude.diagram.Figures.ORIGIN;
import static etude.diagram.Figures.circle;
import static etude.diagram.Figures.rounded;
import static etude.diagram.Figures.translucent;

import etude.diagram.BoardTheme;
import etude.diagram.Figures;
import etude.diagram.GamePainter;
import etude.diagram.Layout;
import etude.diagram.Mark;
import etude.diagram.Surface;
import etude.game.Cell;
import etude.game.Move;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.games.ataxx.rules.AtaxxPosition;
import etude.games.ataxx.rules.AtaxxSetup;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Ataxx: tiles, and discs that bear their letter of the notation, a cross for Red and a ring for Blue. */
public final class AtaxxPainter implements GamePainter {
    public static final GamePainter INSTANCE = new AtaxxPainter();

    private static final double TILE = 0.95;
    private static final double TILE_CORNER = 0.09;
    private static final double RADIUS = 0.375;
    private static final double MARGIN = 0.4;
    private static final double LABEL = 0.21;

    private record Glaze(Color light, Color deep, Color edge) {}

    private static final Glaze RED = new Glaze(new Color(0xF7705F), new Color(0xD5342F), new Color(0x9C2023));
    private static final Glaze BLUE = new Glaze(new Color(0x54A4F5), new Color(0x2166CC), new Color(0x17458F));

    @Override
    public int rotationStep() {
        return 90;
    }

    @Override
    public Point2D centre(Setup setup, Cell cell) {
        AtaxxSetup board = (AtaxxSetup) setup;
        return new Point2D.Double(cell.column() - (board.files() - 1) / 2.0, (board.ranks() - 1) / 2.0 - cell.row());
    }

    @Override
    public Shape outline(Setup setup, boolean coordinates) {
        AtaxxSetup board = (AtaxxSetup) setup;
        double margin = coordinates ? MARGIN * labelScale(board) : 0.1;
        return rounded(ORIGIN, board.files() + 2 * margin, board.ranks() + 2 * margin, 0.18);
    }

    /** Coordinates keep their size on the screen, whatever the size of the squares. */
    private static double labelScale(AtaxxSetup board) {
        return Math.max(board.files(), board.ranks()) / 7.0;
    }

    @Override
    public void paintBoard(Surface surface, Layout layout, BoardTheme theme) {
        layout.centres().values().forEach(centre -> surface.fill(highlight(centre), theme.tile()));
    }

    @Override
    public void paintCoordinates(Surface surface, Layout layout, BoardTheme theme) {
        double scale = labelScale((AtaxxSetup) layout.setup());
        double inset = 0.5 + MARGIN * scale;
        double left = layout.bounds().getMinX();
        double bottom = layout.bounds().getMaxY();
        boolean filesRunAcross = Math.abs(layout.centre(new Cell(0, 0)).getY()
                        - layout.centre(new Cell(1, 0)).getY())
                < 0.5;
        layout.centres().forEach((cell, centre) -> {
            String file = cell.name().substring(0, 1);
            String rank = cell.name().substring(1);
            double middle = (MARGIN / 2 + 0.01) * scale;
            if (bottom - centre.getY() < inset + 0.5) {
                surface.text(
                        filesRunAcross ? file : rank,
                        centre.getX(),
                        bottom - middle - 0.02,
                        LABEL * scale,
                        theme.label());
            }
            if (centre.getX() - left < inset + 0.5) {
                surface.text(filesRunAcross ? rank : file, left + middle, centre.getY(), LABEL * scale, theme.label());
            }
        });
    }

    @Override
    public void paintPiece(Surface surface, Piece piece, BoardTheme theme) {
        if (piece.side() == null) {
            paintObstacle(surface, theme);
            return;
        }
        Glaze glaze = piece.side() == Side.FIRST ? RED : BLUE;
        Point2D face = new Point2D.Double(0, -0.02);
        Figures.shadow(surface, 0.035, RADIUS);
        surface.fill(circle(0, 0.025, RADIUS), glaze.edge());
        surface.fill(circle(face, RADIUS), glaze.light(), glaze.deep());
        surface.stroke(circle(face, RADIUS - 0.012), translucent(Color.WHITE, 0.16), 0.02);
        Shape emblem = piece.side() == Side.FIRST ? Figures.cross(face, 0.105) : circle(face, 0.13);
        surface.stroke(emblem, translucent(Color.WHITE, 0.82), 0.058);
    }

    private void paintObstacle(Surface surface, BoardTheme theme) {
        surface.fill(highlight(ORIGIN), theme.obstacle());
        Path2D hatching = new Path2D.Double();
        double reach = 0.35;
        for (int i = -2; i <= 2; i++) {
            double offset = 0.235 * i;
            hatching.moveTo(-reach + Math.max(0, offset), reach + Math.min(0, offset));
            hatching.lineTo(reach + Math.min(0, offset), -reach + Math.max(0, offset));
        }
        surface.stroke(hatching, translucent(Color.WHITE, 0.2), 0.04);
    }

    @Override
    public Shape highlight(Point2D centre) {
        return rounded(centre, TILE, TILE, TILE_CORNER);
    }

    @Override
    public Color lastMoveColour() {
        return new Color(0xFFD23F);
    }

    @Override
    public Color colour(Side side) {
        return (side == Side.FIRST ? RED : BLUE).deep();
    }

    @Override
    public String describe(Piece piece) {
        Side side = piece.side();
        return side == null ? "Obstacle" : Ataxx.GAME.sideName(side);
    }

    @Override
    public Piece added(Move move, Side mover) {
        return Ataxx.piece(mover);
    }

    /** The mover's pieces next to a clone's square, the nearest first. */
    @Override
    public List<Cell> sources(Setup setup, Move move, Side mover) {
        Point2D target = centre(setup, Objects.requireNonNull(move.to()));
        return setup.cells().stream()
                .filter(cell -> centre(setup, cell).distance(target) < 1.5)
                .filter(cell -> Ataxx.piece(mover).equals(setup.pieces().get(cell)))
                .sorted(Comparator.comparingDouble(cell -> centre(setup, cell).distance(target)))
                .toList();
    }

    @Override
    public List<Mark> tactics(Position position) {
        AtaxxPosition ataxx = (AtaxxPosition) position;
        return position.legalMoves().stream()
                .map(Move::to)
                .filter(Objects::nonNull)
                .distinct()
                .filter(target -> ataxx.turnedAt(target) > 0)
                .map(target -> new Mark(target, Mark.Style.COUNT, Integer.toString(ataxx.turnedAt(target))))
                .toList();
    }

    @Override
    public Set<Move> losingMoves(Position position) {
        return Set.of();
    }
}
