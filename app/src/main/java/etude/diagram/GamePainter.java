package etude.diagram;

import etude.game.Cell;
import etude.game.Move;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Side;
import etude.text.Messages;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Set;

/** All that the board knows of one game: where its cells lie and how its things look. By default, discs on squares. */
public interface GamePainter {
    Color colour(Side side);

    /** The piece that a move with no origin puts on the board. */
    Piece added(Move move, Side mover);

    /** The board can stand at multiples of this many degrees. */
    default int rotationStep() {
        return 90;
    }

    default List<Orientation.Named> namedOrientations() {
        return List.of();
    }

    /** Where a cell lies on the unturned board; y runs down. */
    default Point2D centre(Cell cell) {
        return new Point2D.Double(cell.column(), -cell.row());
    }

    /** The edge of the unturned board, with room for coordinates or without. */
    default Shape outline(Setup setup, boolean coordinates) {
        return SquareGrid.outline(setup, coordinates);
    }

    /** Paints what lies within the frame and under the pieces. */
    default void paintBoard(Surface surface, Layout layout, BoardTheme theme) {
        layout.centres().values().forEach(centre -> surface.fill(highlight(centre), theme.tile()));
    }

    default void paintCoordinates(Surface surface, Layout layout, BoardTheme theme) {
        SquareGrid.paintCoordinates(surface, layout, theme);
    }

    /** Paints a piece round the origin, within one cell. */
    default void paintPiece(Surface surface, Piece piece, BoardTheme theme) {
        Side side = piece.side();
        surface.fill(Geometry.circle(0, 0, 0.375), side == null ? theme.obstacle() : colour(side));
    }

    /** Paints a stack's height again, at its lower right, since no arrow or ring may hide it. */
    default void paintHeight(Surface surface, Piece piece) {}

    /** The area that lights up when a cell does. */
    default Shape highlight(Point2D centre) {
        return Geometry.rounded(centre, 0.95, 0.95, 0.09);
    }

    /** A colour that none of the game's pieces bears. */
    default Color lastMoveColour() {
        return new Color(0xFFD23F);
    }

    /** A piece in words, for tooltips and screen readers. */
    default String describe(Piece piece) {
        return piece.side() == null
                ? Messages.get("board.piece.obstacle")
                : piece.side() == Side.FIRST ? Messages.get("board.piece.first") : Messages.get("board.piece.second");
    }

    /** Whether the user may make a move that names no origin by taking up their piece on the cell. */
    default boolean canStart(Move move, Cell cell) {
        return false;
    }

    /** The few captures worth a player's notice, in a game that is not over. */
    default List<Mark> tactics(Position position) {
        return List.of();
    }

    /** See {@link Scene#losingMoves}. */
    default Set<Move> losingMoves(Position position) {
        return Set.of();
    }
}
