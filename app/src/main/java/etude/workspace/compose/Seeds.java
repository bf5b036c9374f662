package etude.workspace.compose;

import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;

/** Random seeds of six digits at most, which are easy to pass on. */
public final class Seeds {
    private static final int LIMIT = 1_000_000;

    /** 2^64 over the golden ratio. */
    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    private Seeds() {}

    public static int fresh() {
        return ThreadLocalRandom.current().nextInt(LIMIT);
    }

    /** The same on every Java. The seed is spread first, or neighbouring ones would begin with nearly equal numbers. */
    public static Random random(long seed) {
        return new Random(seed * SPREAD);
    }
}
