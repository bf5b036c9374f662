package etude.ui.board;

import etude.diagram.GamePainter;
import etude.diagram.Scene;
import etude.game.Cell;
import etude.game.Move;
import etude.game.Piece;
import etude.game.Side;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns presses and releases on cells into one of a scene's legal moves, by click-click or by dragging. */
final class Gesture {
    private final Scene scene;
    private final GamePainter game;
    private final Side mover;
    private @Nullable Cell selected;
    private boolean pressedAgain;

    Gesture(Scene scene) {
        this.scene = scene;
        this.game = scene.painter();
        this.mover = scene.setup().sideToMove();
    }

    @Nullable
    Cell selected() {
        return selected;
    }

    void cancel() {
        selected = null;
    }

    /** The moves of the piece on a cell, by their targets. */
    Map<Cell, Move> movesFrom(Cell cell) {
        Map<Cell, Move> moves = new LinkedHashMap<>();
        for (Move move : scene.legalMoves()) {
            Cell to = move.to();
            if (to != null
                    && (move.from() == null
                            ? game.sources(scene.setup(), move, mover).contains(cell)
                            : cell.equals(move.from()))) {
                moves.put(to, move);
            }
        }
        return moves;
    }

    /** The clone or placement that one click on the cell makes, with a piece of the given kind if there is a choice. */
    Optional<Move> addition(Cell cell, char kind) {
        List<Move> moves = scene.legalMoves().stream()
                .filter(move -> move.from() == null && cell.equals(move.to()))
                .toList();
        return moves.stream()
                .filter(move -> game.added(move, mover).kind() == kind)
                .findFirst()
                .or(() -> moves.stream().findFirst());
    }

    /** The kinds of piece that can be added to the board. */
    List<Character> kinds() {
        return scene.legalMoves().stream()
                .filter(move -> move.from() == null && !move.isPass())
                .map(move -> game.added(move, mover).kind())
                .distinct()
                .toList();
    }

    boolean canSelect(Cell cell) {
        Piece piece = scene.setup().pieces().get(cell);
        return piece != null && piece.side() == mover && !movesFrom(cell).isEmpty();
    }

    /** The move that a press on the cell would make. With a piece selected, a press out of its reach only lets it go. */
    Optional<Move> moveAt(Cell cell, char kind) {
        return selected == null
                ? addition(cell, kind)
                : Optional.ofNullable(movesFrom(selected).get(cell));
    }

    Optional<Move> press(Cell cell, char kind) {
        Optional<Move> move = moveAt(cell, kind);
        pressedAgain = cell.equals(selected);
        selected = move.isEmpty() && canSelect(cell) ? cell : null;
        return move;
    }

    /** @param cell null off the board */
    Optional<Move> release(@Nullable Cell cell) {
        Cell from = selected;
        if (from == null || (Objects.equals(from, cell) && !pressedAgain)) {
            return Optional.empty();
        }
        selected = null;
        return Optional.ofNullable(movesFrom(from).get(cell));
    }
}
