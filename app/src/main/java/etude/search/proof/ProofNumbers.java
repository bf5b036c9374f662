package etude.search.proof;

import etude.search.EndingBoard;

/**
 * A position's proof and disproof numbers, packed as a hint for the table: about how many nodes it would take to prove
 * that the side to move reaches a goal, and that it does not.
 */
final class ProofNumbers {
    /** Far below overflow, since sums around a cycle grow without end. */
    static final float HOPELESS = 1e25f;

    private static final double PER_SQUARE = 4;
    private static final double PER_PIECE = 0.2;

    /** A disproof must answer every move. */
    private static final float DISPROOF_FACTOR = 6;

    /** How the numbers change in a position that was held on an assumption. */
    private static final float HOLDERS_REST = 5;

    private static final float ATTACKERS_SETBACK = 3;

    private static final int MOST_SQUARES = 12;
    private static final int MOST_PIECES = 40;
    private static final float[] BY_SQUARES = powers(PER_SQUARE, 0, MOST_SQUARES);
    private static final float[] BY_PIECES = powers(Math.exp(PER_PIECE), 0.5 - MOST_PIECES, 2 * MOST_PIECES - 1);

    /** A number loses its sign and three binary digits, to leave room for the goal. */
    private static final int NUMBER_BITS = 28;

    private static final int LOST_BITS = Float.SIZE - 1 - NUMBER_BITS;

    private ProofNumbers() {}

    private static float[] powers(double base, double first, int more) {
        float[] powers = new float[more + 1];
        for (int i = 0; i <= more; i++) {
            powers[i] = (float) StrictMath.pow(base, first + i);
        }
        return powers;
    }

    static long of(int goal, float proof, float disproof) {
        return tag(goal) << (2 * NUMBER_BITS) | bits(proof) << NUMBER_BITS | bits(disproof);
    }

    /** The hint if it is about this goal, or else a first guess. */
    static long orGuess(long hint, int goal, EndingBoard board) {
        if (isAbout(hint, goal)) {
            return hint;
        }
        float size = BY_SQUARES[Math.min(MOST_SQUARES, board.unfilled())];
        int spare = Math.max(-MOST_PIECES, Math.min(MOST_PIECES - 1, board.outlook() - goal));
        float ease = BY_PIECES[MOST_PIECES + spare];
        return of(goal, size / ease, DISPROOF_FACTOR * size * ease);
    }

    /** For a position that is held if some others are: little is left to do for the side that endless play suits. */
    static long held(long prospects, int goal) {
        return goal <= 0
                ? of(goal, HOLDERS_REST, disproof(prospects) * ATTACKERS_SETBACK)
                : of(goal, proof(prospects) * ATTACKERS_SETBACK, HOLDERS_REST);
    }

    static boolean isAbout(long hint, int goal) {
        return hint >>> (2 * NUMBER_BITS) == tag(goal);
    }

    static float proof(long prospects) {
        return number(prospects >>> NUMBER_BITS);
    }

    static float disproof(long prospects) {
        return number(prospects);
    }

    /** Never 0. Margins mostly go in steps of two, so two goals share their numbers. */
    private static long tag(int goal) {
        return (long) (goal >> 1) + MarginBounds.MOST;
    }

    private static long bits(float number) {
        return (long) Float.floatToRawIntBits(Math.min(HOPELESS, number)) >>> LOST_BITS;
    }

    private static float number(long bits) {
        return Float.intBitsToFloat(((int) bits & ((1 << NUMBER_BITS) - 1)) << LOST_BITS);
    }
}
