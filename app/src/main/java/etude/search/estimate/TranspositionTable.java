package etude.search.estimate;

import etude.game.MoveCode;
import etude.search.Score;
import etude.search.SearchBoard;
import java.util.Arrays;

/**
 * The pruned search's memory, shared by its threads without locks. An entry is one long and holds only part of the hash,
 * so it may belong to another position: its move must be checked, and its score proves nothing.
 */
public final class TranspositionTable {
    static final int LOWER = 1;
    static final int UPPER = 2;
    static final int EXACT = LOWER | UPPER;

    /** What {@link #probe} gives when it finds nothing: no move, no bound and no depth. */
    static final long MISS = MoveCode.NONE;

    private static final int SCORE_SHIFT = 14;
    private static final int DEPTH_SHIFT = 30;
    private static final int BOUND_SHIFT = 37;
    private static final int AGE_SHIFT = 39;
    private static final int CHECK_SHIFT = 42;
    private static final int AGES = 8;

    /** The deeper entry, the newer, and two of the model's scores: one fetch from memory brings all four. */
    private static final int BUCKET = 4;

    /** With the array's header this makes a bucket, so that none of a large array lies across two cache lines. */
    private static final int PADDING = 2;

    private final int buckets;
    private final long[] entries;

    private int age;

    public TranspositionTable(long bytes) {
        buckets = (int) Math.min(1 << 28, Math.max(256, bytes / Long.BYTES / BUCKET));
        entries = new long[PADDING + BUCKET * buckets];
    }

    public void clear() {
        Arrays.fill(entries, 0);
    }

    public void beginSearch() {
        age = (age + 1) % AGES;
    }

    /** Reads a position's bucket into the processor's cache. The caller must use the result, or the read is left out. */
    long touch(long hash) {
        return entries[slot(hash)];
    }

    /** The model's score is the dearest part of a node, and each iteration meets many positions again. */
    int evaluate(SearchBoard board, long hash) {
        int slot = slot(hash) + 2 + ((int) hash & 1);
        long entry = entries[slot];
        if ((entry ^ hash) >>> Short.SIZE == 0) {
            return (short) entry;
        }
        int score = board.evaluate();
        entries[slot] = (hash & ~0xffffL) | (score & 0xffff);
        return score;
    }

    long probe(long hash) {
        int slot = slot(hash);
        long deep = entries[slot];
        if (matches(deep, hash)) {
            return deep;
        }
        long recent = entries[slot + 1];
        return matches(recent, hash) ? recent : MISS;
    }

    void store(long hash, int move, int score, int depth, int bound, int ply) {
        int slot = slot(hash);
        long deep = entries[slot];
        if ((deep >>> AGE_SHIFT & (AGES - 1)) == age && depth(deep) > depth + (matches(deep, hash) ? 3 : 0)) {
            slot++;
        }
        // A win is stored by its distance from this node, which may be reached at another ply.
        int stored = score >= Score.WINNING ? score + ply : score <= -Score.WINNING ? score - ply : score;
        entries[slot] = move
                | (stored & 0xffffL) << SCORE_SHIFT
                | (long) depth << DEPTH_SHIFT
                | (long) bound << BOUND_SHIFT
                | (long) age << AGE_SHIFT
                | (hash >>> CHECK_SHIFT << CHECK_SHIFT);
    }

    static int move(long entry) {
        return (int) entry & (MoveCode.LIMIT - 1);
    }

    static int score(long entry, int ply) {
        int score = (short) (entry >>> SCORE_SHIFT);
        return score >= Score.WINNING ? score - ply : score <= -Score.WINNING ? score + ply : score;
    }

    static int depth(long entry) {
        return (int) (entry >>> DEPTH_SHIFT) & 127;
    }

    static int bound(long entry) {
        return (int) (entry >>> BOUND_SHIFT) & 3;
    }

    private int slot(long hash) {
        return PADDING + BUCKET * (int) (((hash & 0xffff_ffffL) * buckets) >>> Integer.SIZE);
    }

    private static boolean matches(long entry, long hash) {
        return (entry ^ hash) >>> CHECK_SHIFT == 0 && entry != 0;
    }
}
