package etude.search;

import etude.game.Board;

/**
 * A game that ends in a count of pieces. The sides alternate, and a move either fills a square for good and resets the
 * clock, or advances the clock. All is exact but the {@link #outlook}.
 */
public interface EndingBoard extends Board, ProofKeys {
    /** Whether the game is over for another reason than the clock. */
    boolean isPlayedOut();

    /** The margin of the side to move in a game that is played out. */
    int finalMargin();

    @Override
    int mostMargin();

    /** No side wins by less, if it wins within that many moves of both. */
    int leastWinningMargin(int plies);

    /** How many squares may yet be filled. */
    int unfilled();

    boolean fills(int move);

    /** After this many moves that fill no square, the game is drawn. */
    int movesLeft();

    /** Writes the whole position as the side to move sees it, with or without the clock. */
    void writeEndingKey(long[] key, boolean withClock);

    /** A quick guess at the margin of the side to move. */
    int outlook();
}
