package etude.game;

import java.util.Arrays;
import java.util.List;

/**
 * A game's rules on a mutable board that allocates nothing per move. It checks nothing, and belongs to one thread.
 * Moves are {@linkplain MoveCode codes}, and sides are 0 and 1.
 */
public interface Board {
    /** {@link #result} while the game goes on. */
    int ONGOING = -1;

    /** {@link #result} of a drawn game. */
    int DRAW = 2;

    /** No position of any game has more moves. */
    int MAX_MOVES = 1200;

    int side();

    boolean startsTurn();

    /** Whether the sides are still laying out their pieces, and play has yet to begin. */
    default boolean isLayingOut() {
        return false;
    }

    /** No {@link Margin} is larger; 0 in a game that is not decided by counting. */
    default int mostMargin() {
        return 0;
    }

    /** The winning side, {@link #DRAW} or {@link #ONGOING}. */
    int result();

    /** Writes the moves of a game that is not over to the start of {@code moves}, and returns their number. */
    int generate(int[] moves);

    /** How many moves {@link #generate} would give, or 0 if the game is over. */
    int countMoves();

    void make(int move);

    /** Takes back the last {@link #make}. */
    void unmake();

    Move toMove(int move);

    /** Empty if the game is over. */
    default List<Move> legalMoves() {
        int[] moves = new int[countMoves()];
        int size = moves.length == 0 ? 0 : generate(moves);
        return Arrays.stream(moves, 0, size).mapToObj(this::toMove).toList();
    }
}
