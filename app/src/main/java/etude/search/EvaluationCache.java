package etude.search;

import java.util.Arrays;

/** The model's scores of recent positions: it is the dearest part of a node, and each iteration meets many again. */
final class EvaluationCache {
    /** Few, so that the model itself stays in the processor's cache. */
    private static final int SLOTS = 1 << 13;

    /** A hash with its lowest bits replaced by the score. */
    private final long[] entries = new long[SLOTS];

    void clear() {
        Arrays.fill(entries, 0);
    }

    int evaluate(SearchBoard board, long hash) {
        int slot = (int) hash & (SLOTS - 1);
        long entry = entries[slot];
        if ((entry ^ hash) >>> Short.SIZE == 0) {
            return (short) entry;
        }
        int score = board.evaluate();
        entries[slot] = (hash & ~0xffffL) | (score & 0xffff);
        return score;
    }
}
