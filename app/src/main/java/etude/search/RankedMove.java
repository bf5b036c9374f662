package etude.search;

import etude.game.MoveCode;

/** A move and its rank in one int that sorts by rank. A rank is the log of the move's odds of being best. */
public final class RankedMove {
    public static final int PER_LOGIT = 100;

    /** A margin that leaves out no move, whatever the weights; proofs depend on that. */
    public static final int EVERY_MOVE = 1 << 18;

    private static final int SHIFT = Integer.numberOfTrailingZeros(MoveCode.LIMIT);

    private RankedMove() {}

    public static int of(int move, int rank) {
        return rank << SHIFT | move;
    }

    public static int move(int ranked) {
        return ranked & (MoveCode.LIMIT - 1);
    }

    public static int rank(int ranked) {
        return ranked >> SHIFT;
    }

    /** Moves the entries of at least that rank to the front, and returns their number. */
    public static int keep(int[] ranked, int size, int least) {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            ranked[kept] = ranked[i];
            kept += (least - 1 - rank(ranked[i])) >>> 31;
        }
        return kept;
    }

    /** The same for those that rank within the margin of the best. */
    public static int keepWithin(int[] ranked, int size, int margin) {
        return keep(ranked, size, topRank(ranked, size) - margin);
    }

    public static int topRank(int[] ranked, int size) {
        int top = Integer.MIN_VALUE;
        for (int i = 0; i < size; i++) {
            top = Math.max(top, ranked[i]);
        }
        return rank(top);
    }

    /** Swaps the best of the entries from {@code index} on into that place. Most nodes never need the rest sorted. */
    public static int pick(int[] ranked, int index, int size) {
        int best = ranked[index];
        int bestAt = index;
        for (int i = index + 1; i < size; i++) {
            if (ranked[i] > best) {
                best = ranked[i];
                bestAt = i;
            }
        }
        ranked[bestAt] = ranked[index];
        ranked[index] = best;
        return best;
    }
}
