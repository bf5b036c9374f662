package etude.games.ataxx.evaluation;

import etude.games.ataxx.board.AtaxxBoard;

/**
 * Plays on from a board's position with each side taking the most that it can at once, and tells what each move gained.
 * Of equal targets it takes the lowest square, and a jump leaves the hole with the fewest own pieces around it.
 */
sealed interface GreedyPlayout permits NarrowGreedyPlayout, WideGreedyPlayout {
    /** No move, or a jump or a clone that turns 0 to 8: twice the pieces turned, plus 1 for a jump or 2 for a clone. */
    int GAINS = 19;

    /** Gains come packed in an int, the first lowest. */
    int GAIN_BITS = 5;

    static GreedyPlayout of(AtaxxBoard board) {
        return board.grid().wide() ? new WideGreedyPlayout(board) : new NarrowGreedyPlayout(board);
    }

    static int gain(int gains, int index) {
        return gains >>> (GAIN_BITS * index) & ((1 << GAIN_BITS) - 1);
    }

    /** The gains of the next moves, six at most. */
    int gains(int moves);

    /** The gains of the replies to a move that is no pass. */
    int gainsAfter(int move, int replies);
}
