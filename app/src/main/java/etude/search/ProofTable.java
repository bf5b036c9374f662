package etude.search;

import etude.game.MoveCode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What the prover has settled. An entry holds the whole position and not a hash of it, and the table belongs to one
 * thread, so an entry that is found is true.
 */
final class ProofTable {
    /** In {@link #provenIn}: not proven in any number of turns. */
    static final int NEVER = 255;

    /** Nothing is known. */
    static final long BLANK = fact(NEVER, 0, 0, MoveCode.NONE);

    private static final int WAYS = 4;
    private static final int WORK_SHIFT = 40;
    private static final int QUESTION_SHIFT = 48;
    private static final long FACT_MASK = (1L << WORK_SHIFT) - 1;

    private final int capacity;

    /** Each entry is a header and then its key. Allocated on first use, since playing needs no proofs. */
    private long[] words = {};

    private @Nullable Object keySpace;
    private int stride = 1;
    private int buckets;
    private boolean written;

    ProofTable(long bytes) {
        capacity = (int) Math.min(1 << 30, Math.max(1 << 12, bytes / Long.BYTES));
    }

    /**
     * @param failedBelow a search of the given effort found no success in fewer turns than this
     * @param move the one that settled the node
     */
    static long fact(int provenIn, int failedBelow, int effort, int move) {
        return move | provenIn << 14 | (long) failedBelow << 22 | (long) effort << 30;
    }

    static int move(long fact) {
        return (int) fact & (MoveCode.LIMIT - 1);
    }

    static int provenIn(long fact) {
        return (int) (fact >>> 14) & 255;
    }

    static int failedBelow(long fact) {
        return (int) (fact >>> 22) & 255;
    }

    static int effort(long fact) {
        return (int) (fact >>> 30) & 255;
    }

    /** Gets ready for a board's keys, and forgets any that cannot be compared with them. */
    void prepare(ProofBoard board) {
        if (words.length == 0) {
            words = new long[capacity];
        }
        if (!board.keySpace().equals(keySpace)) {
            clear();
            keySpace = board.keySpace();
            stride = board.keyWords() + 1;
            buckets = capacity / stride / WAYS;
        }
    }

    void clear() {
        if (written) {
            Arrays.fill(words, 0);
            written = false;
        }
    }

    /** @param question a positive number that tells apart what was asked of the position */
    long probe(long[] key, int question) {
        int at = bucket(key, question);
        for (int way = 0; way < WAYS; way++, at += stride) {
            if (holds(at, key, question)) {
                return words[at] & FACT_MASK;
            }
        }
        return BLANK;
    }

    /** Replaces the position's own entry, or else the one in its bucket that took the least work. */
    void store(long[] key, int question, long fact, long nodes) {
        int at = bucket(key, question);
        int chosen = at;
        int work = Long.SIZE - Long.numberOfLeadingZeros(nodes);
        for (int way = 0; way < WAYS; way++, at += stride) {
            if (holds(at, key, question)) {
                chosen = at;
                work = Math.max(work, work(at));
                break;
            }
            chosen = work(at) < work(chosen) ? at : chosen;
        }
        words[chosen] = fact | (long) work << WORK_SHIFT | (long) question << QUESTION_SHIFT;
        for (int i = 1; i < stride; i++) {
            words[chosen + i] = key[i - 1];
        }
        written = true;
    }

    private int work(int at) {
        return (int) (words[at] >>> WORK_SHIFT) & 255;
    }

    private boolean holds(int at, long[] key, int question) {
        if (words[at] >>> QUESTION_SHIFT != question) {
            return false;
        }
        for (int i = 1; i < stride; i++) {
            if (words[at + i] != key[i - 1]) {
                return false;
            }
        }
        return true;
    }

    private int bucket(long[] key, int question) {
        long hash = question;
        for (int i = 0; i < stride - 1; i++) {
            hash = Hashes.combine(hash, key[i]);
        }
        return (int) (((hash >>> Integer.SIZE) * buckets) >>> Integer.SIZE) * WAYS * stride;
    }
}
