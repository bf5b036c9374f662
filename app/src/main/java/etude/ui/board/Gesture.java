package etude.ui.board;

import etude.diagram.Scene;
import etude.game.Cell;
import etude.game.Move;
import etude.game.Piece;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns presses and releases on cells into one of a scene's legal moves, by click-click or by dragging. */
final class Gesture {
    private final Scene scene;
    private @Nullable Cell selected;
    private boolean pressedAgain;

    Gesture(Scene scene) {
        this.scene = scene;
    }

    @Nullable
    Cell selected() {
        return selected;
    }

    void cancel() {
        selected = null;
    }

    /** The kinds of piece that can be added to the board. */
    List<Character> kinds() {
        return scene.legalMoves().stream()
                .filter(move -> move.from() == null && !move.isPass())
                .map(move -> scene.added(move).kind())
                .distinct()
                .toList();
    }

    boolean canSelect(Cell cell) {
        Piece piece = scene.setup().pieces().get(cell);
        return piece != null
                && piece.side() == scene.setup().sideToMove()
                && !scene.movesFrom(cell).isEmpty();
    }

    /** The move that a press on the cell would make. With a piece selected, a press out of its reach only lets it go. */
    Optional<Move> moveAt(Cell cell, char kind) {
        return selected == null
                ? scene.addition(cell, kind)
                : Optional.ofNullable(scene.movesFrom(selected).get(cell));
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
        return Optional.ofNullable(scene.movesFrom(from).get(cell));
    }
}
