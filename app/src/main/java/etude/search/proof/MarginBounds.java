package etude.search.proof;

import etude.game.MoveCode;

/**
 * What is proven of the margin of the side to move, packed for the table: a low and a high bound, and the move that
 * secures the low one. A bound that decides the game also has the length of its proof in plies, and how many of those in
 * a row can run on the clock from here. Any other bound holds even if play never ends, so no clock can spoil it.
 */
public final class MarginBounds {
    public static final int MOST = 127;
    static final int MAX_PLIES = 255;

    /** Nothing is proven. */
    static final long OPEN = of(-MOST, MOST, 0, 0, MoveCode.NONE);

    /** Where {@link #highest} starts, before any move has been looked at. */
    static final long NO_MOVES = of(-MOST, -MOST, 0, 0, MoveCode.NONE);

    /** Marks bounds that rest on what the {@link RepetitionProof} only assumes so far, and all that are derived from them. */
    private static final long ASSUMED = 1L << 46;

    private MarginBounds() {}

    private static long of(int low, int high, int plies, int quiet, int move) {
        long lengths = low > 0 || high < 0 ? Math.min(plies, MAX_PLIES) << 8 | Math.min(quiet, MAX_PLIES) : 0;
        return lengths << 30 | (long) (low + MOST) << 22 | (high + MOST) << 14 | move;
    }

    /** For a game that is over. */
    static long exactly(int margin) {
        return of(margin, margin, 0, 0, MoveCode.NONE);
    }

    static long assumed(int low, int high) {
        return of(low, high, 0, 0, MoveCode.NONE) | ASSUMED;
    }

    static boolean isAssumed(long bounds) {
        return (bounds & ASSUMED) != 0;
    }

    static long proven(long bounds) {
        return bounds & ~ASSUMED;
    }

    static int low(long bounds) {
        return ((int) (bounds >>> 22) & 255) - MOST;
    }

    static int high(long bounds) {
        return ((int) (bounds >>> 14) & 255) - MOST;
    }

    static int move(long bounds) {
        return (int) bounds & (MoveCode.LIMIT - 1);
    }

    static int plies(long bounds) {
        return (int) (bounds >>> 38) & 255;
    }

    static int quiet(long bounds) {
        return (int) (bounds >>> 30) & 255;
    }

    /** Whether it is known if the margin is at least the goal. */
    static boolean settles(long bounds, int goal) {
        return low(bounds) >= goal || high(bounds) < goal;
    }

    /** The bounds on one move, from those of the position after it. */
    static long before(long after, int move, boolean runsClock) {
        return of(-high(after), -low(after), plies(after) + 1, runsClock ? quiet(after) + 1 : 0, move)
                | (after & ASSUMED);
    }

    /** What one move's bounds prove of the position: another move may be better. */
    static long floor(long ofMove) {
        return of(low(ofMove), MOST, plies(ofMove), quiet(ofMove), move(ofMove)) | (ofMove & ASSUMED);
    }

    /** The high bound on the better of two sets of moves. */
    static long highest(long some, long others) {
        return of(
                        -MOST,
                        Math.max(high(some), high(others)),
                        Math.max(plies(some), plies(others)),
                        Math.max(quiet(some), quiet(others)),
                        MoveCode.NONE)
                | ((some | others) & ASSUMED);
    }

    /** All that two proofs about one position show. Where they are equal, the shorter counts. */
    static long both(long one, long other) {
        boolean shorter = plies(other) < plies(one);
        long lower = low(other) > low(one) || (low(other) == low(one) && shorter) ? other : one;
        long upper = high(other) < high(one) || (high(other) == high(one) && shorter) ? other : one;
        long decisive = low(lower) > 0 ? lower : upper;
        return of(low(lower), high(upper), plies(decisive), quiet(decisive), move(lower)) | ((one | other) & ASSUMED);
    }
}
