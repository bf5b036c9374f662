package etude.search;

/** The exact knowledge that proofs rest on. Turns are counted as in {@link etude.game.Verdict}. */
public interface ProofBoard extends ProofKeys {
    /** Writes the whole position, with all that can matter while one side begins that many more turns. */
    void writeKey(long[] key, int turns);

    /** Whether the side to move has a win in 1. */
    boolean winsInOne();

    /** False only if it is impossible for the side to win in that many more turns. */
    boolean mayWin(int side, int turns);

    /** Writes the legal moves, but may leave out those after which the other side wins with its next turn. */
    int generateDefences(int[] moves);

    /** The rank that {@link SearchBoard#generateRanked} gives each of these moves, in place. */
    void rank(int[] moves, int size);
}
