package etude.diagram;

import etude.game.Piece;
import org.jspecify.annotations.Nullable;

/**
 * A figure under the board, such as a side's pieces of one type.
 *
 * @param piece what is counted; null for a figure with no picture
 * @param tip the figure as a sentence
 */
public record PieceCount(String id, @Nullable Piece piece, String text, String tip, Kind kind) {
    public enum Kind {
        PLAIN,
        /** Losing one more loses the game. */
        CRITICAL,
        /** Pieces that are still to be placed. A click chooses their type. */
        RESERVE
    }
}
