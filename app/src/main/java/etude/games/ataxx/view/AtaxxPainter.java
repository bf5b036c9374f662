package etude.games.ataxx.view;

import static etude.diagram.Geometry.ORIGIN;
import static etude.diagram.Geometry.circle;
import static etude.diagram.Geometry.translucent;

import etude.diagram.BoardTheme;
import etude.diagram.GamePainter;
import etude.diagram.Geometry;
import etude.diagram.Mark;
import etude.diagram.Surface;
import etude.game.Cell;
import etude.game.Move;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.games.ataxx.rules.AtaxxPosition;
import etude.text.Messages;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Ataxx: tiles, and discs that bear their letter of the notation, a cross for Red and a ring for Blue. */
public final class AtaxxPainter implements GamePainter {
    public static final GamePainter INSTANCE = new AtaxxPainter();

    private static final double RADIUS = 0.375;

    private record PieceColours(Color light, Color deep, Color edge) {}

    private static final PieceColours RED =
            new PieceColours(new Color(0xF7705F), new Color(0xD5342F), new Color(0x9C2023));
    private static final PieceColours BLUE =
            new PieceColours(new Color(0x54A4F5), new Color(0x2166CC), new Color(0x17458F));

    @Override
    public void paintPiece(Surface surface, Piece piece, BoardTheme theme) {
        if (piece.side() == null) {
            paintObstacle(surface, theme);
            return;
        }
        PieceColours colours = piece.side() == Side.FIRST ? RED : BLUE;
        Point2D face = new Point2D.Double(0, -0.02);
        Geometry.shadow(surface, 0.035, RADIUS);
        surface.fill(circle(0, 0.025, RADIUS), colours.edge());
        surface.fill(circle(face, RADIUS), colours.light(), colours.deep());
        surface.stroke(circle(face, RADIUS - 0.012), translucent(Color.WHITE, 0.16), 0.02);
        Shape emblem = piece.side() == Side.FIRST ? Geometry.cross(face, 0.105) : circle(face, 0.13);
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
    public Color colour(Side side) {
        return (side == Side.FIRST ? RED : BLUE).deep();
    }

    @Override
    public String describe(Piece piece) {
        Side side = piece.side();
        return side == null ? Messages.get("ataxx.obstacle") : Ataxx.GAME.sideName(side);
    }

    @Override
    public Piece added(Move move, Side mover) {
        return Ataxx.piece(mover);
    }

    /** A clone can be made from any neighbour. */
    @Override
    public boolean canStart(Move move, Cell cell) {
        return centre(cell).distance(centre(Objects.requireNonNull(move.to()))) < 1.5;
    }

    /** How many pieces a move would turn, on the richest squares only: nearly every square turns one or two. */
    @Override
    public List<Mark> tactics(Position position) {
        Map<Cell, Integer> turned = new TreeMap<>();
        position.legalMoves().stream()
                .flatMap(move -> Stream.ofNullable(move.to()))
                .forEach(cell -> turned.computeIfAbsent(cell, ((AtaxxPosition) position)::turnedAt));
        int most = turned.values().stream().reduce(1, Math::max);
        int least = most > 3 ? most - 1 : most;
        return turned.entrySet().stream()
                .filter(entry -> entry.getValue() >= least)
                .map(entry -> new Mark(
                        entry.getKey(), Mark.Style.COUNT, entry.getValue().toString()))
                .toList();
    }
}
