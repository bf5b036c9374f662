package etude.diagram;

import etude.game.Cell;
import etude.game.Move;
import etude.game.Piece;
import etude.game.Position;
import etude.game.Setup;
import etude.game.Side;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** All that the board knows of one game: where its cells lie and how its things look. */
public interface GamePainter {

    /** The board can stand at multiples of this many degrees. */
    int rotationStep();

    default List<Orientation.Named> namedOrientations() {
        return List.of();
    }

    /** Where a cell lies on the unturned board, whose middle is the origin; y runs down. */
    Point2D centre(Setup setup, Cell cell);

    /** The edge of the unturned board, with room for coordinates or without. */
    Shape outline(Setup setup, boolean coordinates);

    /** Paints what lies within the frame and under the pieces. */
    void paintBoard(Surface surface, Layout layout, BoardTheme theme);

    void paintCoordinates(Surface surface, Layout layout, BoardTheme theme);

    /** Paints a piece round the origin, within one cell. */
    void paintPiece(Surface surface, Piece piece, BoardTheme theme);

    /** Paints again that part of a piece which no arrow or ring may hide. Most pieces have none. */
    default void paintLabel(Surface surface, Piece piece) {}

    /** The area that lights up when a cell does. */
    Shape highlight(Point2D centre);

    Color colour(Side side);

    /** A colour that none of the game's pieces bears. */
    Color lastMoveColour();

    /** A piece in words, such as "White Tzaar, height 3". */
    String describe(Piece piece);

    /** The piece that a move with no origin puts on the board. */
    Piece added(Move move, Side mover);

    /** The cells from which the user may make a move that names no origin. */
    List<Cell> sources(Setup setup, Move move, Side mover);

    /** See {@link Mark#tactics}. */
    List<Mark> tactics(Position position);

    /** See {@link Scene#losingMoves}. */
    Set<Move> losingMoves(Position position);

    /** Where an arrow for the move starts, if anywhere. */
    default Optional<Cell> origin(Setup setup, Move move, Side mover) {
        return Optional.ofNullable(move.from())
                .or(() -> sources(setup, move, mover).stream().findFirst());
    }

    /** As the game's moves are shown. */
    default String nameOf(Cell cell) {
        return cell.name();
    }
}
