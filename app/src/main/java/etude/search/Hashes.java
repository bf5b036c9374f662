package etude.search;

/** Mixes bitboards into hashes. */
public final class Hashes {
    private static final long GOLDEN_RATIO = 0x9e37_79b9_7f4a_7c15L;

    private Hashes() {}

    /** Folds both halves of a 128-bit product, so that every bit of the word reaches every bit of the hash. */
    public static long combine(long hash, long word) {
        long mixed = (hash + GOLDEN_RATIO) ^ word;
        return Math.multiplyHigh(mixed, GOLDEN_RATIO) ^ (mixed * GOLDEN_RATIO);
    }
}
