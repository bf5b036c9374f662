package etude.game;

import org.jspecify.annotations.Nullable;

/**
 * What stands on a cell.
 *
 * @param side its owner; null for an obstacle
 * @param kind its type, the same letter for both sides
 * @param height 1 unless it is a stack
 */
public record Piece(@Nullable Side side, char kind, int height) {
    /** The same piece in the other colour. */
    public Piece swapped() {
        return side == null ? this : new Piece(side.opponent(), kind, height);
    }
}
