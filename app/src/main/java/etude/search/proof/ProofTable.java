package etude.search.proof;

import etude.search.Hashes;
import etude.search.ProofKeys;
import java.util.Arrays;
import java.util.concurrent.locks.StampedLock;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the prover has settled, shared by its threads. An entry holds the whole position and not a hash of it, and a read
 * that overlaps a write is a miss, so an entry that is found is true.
 */
public final class ProofTable {
    static final int FACT_BITS = 48;

    private static final int WAYS = 4;
    private static final int HEADER_WORDS = 2;
    private static final int QUESTION_SHIFT = FACT_BITS + 8;
    private static final int LOCKS = 1 << 8;
    private static final int CLAIMS = 1 << 12;

    private final int capacity;
    private final StampedLock[] locks =
            Stream.generate(StampedLock::new).limit(LOCKS).toArray(StampedLock[]::new);

    /** What threads are working on. It only spreads them out, so they may race on it. */
    private final long[] claims = new long[CLAIMS];

    /** Each entry is a fact, a hint and then its key. Allocated on first use, since playing needs no proofs. */
    private long[] words = {};

    private @Nullable Object keySpace;
    private int stride = HEADER_WORDS;
    private int buckets;
    private boolean written;

    /** One thread's copy of an entry. */
    static final class Entry {
        final long[] key;
        final int question;
        long fact;

        /** For the order of a search; no proof depends on it. */
        long hint;

        /** @param question a number from 1 to 127 that tells apart what is asked of a position */
        Entry(ProofKeys board, int question) {
            this.key = new long[board.keyWords()];
            this.question = question;
        }

        long hash() {
            return Hashes.combine(ProofTable.hash(key), question);
        }
    }

    public ProofTable(long bytes) {
        capacity = (int) Math.min(1 << 30, Math.max(1 << 12, bytes / Long.BYTES));
    }

    static long hash(long[] key) {
        long hash = 0;
        for (long word : key) {
            hash = Hashes.combine(hash, word);
        }
        return hash;
    }

    /** Gets ready for a board's keys, and forgets any that cannot be compared with them. Call it before threads start. */
    void prepare(ProofKeys board) {
        if (words.length == 0) {
            words = new long[capacity];
        }
        if (!board.keySpace().equals(keySpace)) {
            clear();
            keySpace = board.keySpace();
            stride = HEADER_WORDS + board.keyWords();
            buckets = capacity / stride / WAYS;
        }
    }

    public void clear() {
        if (written) {
            Arrays.fill(words, 0);
            written = false;
        }
    }

    /** Fills in the entry for its key, if the table has it. */
    boolean read(Entry entry) {
        int bucket = bucket(entry);
        StampedLock lock = locks[bucket % LOCKS];
        long stamp = lock.tryOptimisticRead();
        for (int way = 0, at = bucket * WAYS * stride; way < WAYS; way++, at += stride) {
            if (holds(at, entry)) {
                entry.fact = words[at] & ((1L << FACT_BITS) - 1);
                entry.hint = words[at + 1];
                return lock.validate(stamp);
            }
        }
        return false;
    }

    /** Replaces the position's own entry, or else the one in its bucket that took the least work. */
    void write(Entry entry, long nodes) {
        int bucket = bucket(entry);
        StampedLock lock = locks[bucket % LOCKS];
        long stamp = lock.writeLock();
        int chosen = bucket * WAYS * stride;
        int work = Long.SIZE - Long.numberOfLeadingZeros(nodes);
        for (int way = 0, at = chosen; way < WAYS; way++, at += stride) {
            if (holds(at, entry)) {
                chosen = at;
                work = Math.max(work, workAt(at));
                break;
            }
            chosen = workAt(at) < workAt(chosen) ? at : chosen;
        }
        words[chosen] = entry.fact | (long) work << FACT_BITS | (long) entry.question << QUESTION_SHIFT;
        words[chosen + 1] = entry.hint;
        System.arraycopy(entry.key, 0, words, chosen + HEADER_WORDS, entry.key.length);
        lock.unlockWrite(stamp);
        if (!written) {
            written = true;
        }
    }

    void claim(long hash) {
        claims[(int) hash & (CLAIMS - 1)] = hash;
    }

    void release(long hash) {
        claims[(int) hash & (CLAIMS - 1)] = 0;
    }

    boolean isClaimed(long hash) {
        return claims[(int) hash & (CLAIMS - 1)] == hash;
    }

    private int workAt(int at) {
        return (int) (words[at] >>> FACT_BITS) & 255;
    }

    private boolean holds(int at, Entry entry) {
        for (int i = 0; i < entry.key.length; i++) {
            if (words[at + HEADER_WORDS + i] != entry.key[i]) {
                return false;
            }
        }
        return words[at] >>> QUESTION_SHIFT == entry.question;
    }

    private int bucket(Entry entry) {
        return (int) (((entry.hash() >>> Integer.SIZE) * buckets) >>> Integer.SIZE);
    }
}
