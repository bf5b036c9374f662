package etude.search;

/** The exact knowledge that proofs rest on. Turns are counted as in {@link etude.game.Verdict}. */
public interface ProofBoard {
    /** Equal for two boards just when their keys can be compared: the same game, shape and rules. */
    Object keySpace();

    int keyWords();

    /** Writes the whole position, with all that can matter while one side begins that many more turns. */
    void writeKey(long[] key, int turns);

    /** Whether the side to move has a win in 1. */
    boolean winsInOne();

    /** False only if it is impossible for the side to win, or if that suffices to draw, in that many more turns. */
    boolean maySucceed(int side, int turns, boolean drawSuffices);

    /** Writes the legal moves, but may leave out those after which the other side wins with its next turn. */
    int generateDefences(int[] moves);

    /** The rank that {@link SearchBoard#generateRanked} gives each of these moves, in place. */
    void rank(int[] moves, int size);

    boolean hasDraws();
}
