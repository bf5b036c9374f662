package etude.games.ataxx.evaluation;

/**
 * Numbers the patterns of a square and its eight neighbours, alike for patterns that differ by rotation or reflection.
 * The board's edge looks like obstacles, so one set of patterns serves every size and layout.
 *
 * <p>A window holds two bits a square, row by row: 0 empty, 1 own, 2 the foe's, 3 blocked.
 */
final class Neighbourhoods {
    /** The centre is a piece of either side, or an empty square that neither, one or both can reach. */
    static final int CENTRES = 6;

    static final int OWN_CENTRE = 4;

    /** The distinct rings of eight neighbours. */
    static final int RINGS = 8740;

    private static final int WINDOWS = 1 << 18;
    private static final int[] CLOCKWISE = {0, 1, 2, 5, 8, 7, 6, 3};

    private static final long[] GAINS = new long[RINGS * CENTRES];

    /** By window. An empty centre's reach is still to be added. */
    private static final char[] NUMBERS = number();

    private Neighbourhoods() {}

    /** The number of a window's pattern: that of its ring times {@link #CENTRES}, plus that of its centre. */
    static int of(int window) {
        return NUMBERS[window & (WINDOWS - 1)];
    }

    /**
     * What moving to an empty centre gains, as one bit of the low half for the side to move and one of the high half for
     * the foe: bit 0 if out of reach, else twice the pieces turned, plus 1 for a jump or 2 for a clone.
     */
    static long gains(int pattern) {
        return GAINS[pattern];
    }

    private static void noteGains(int ring, int firstPattern) {
        int own = Integer.bitCount(ring & ~(ring >>> 1) & 0x5555);
        int foe = Integer.bitCount(~ring & (ring >>> 1) & 0x5555);
        for (int reach = 0; reach < OWN_CENTRE; reach++) {
            int ownGain = (reach & 1) == 0 ? 0 : 2 * foe + (own > 0 ? 2 : 1);
            int foeGain = (reach & 2) == 0 ? 0 : 2 * own + (foe > 0 ? 2 : 1);
            GAINS[firstPattern + reach] = 1L << ownGain | 1L << (Integer.SIZE + foeGain);
        }
    }

    private static char[] number() {
        char[] numbers = new char[WINDOWS];
        int[] ringNumbers = new int[1 << 16];
        int count = 0;
        for (int ring = 0; ring < ringNumbers.length; ring++) {
            int least = Math.min(leastRotation(ring), leastRotation(mirrored(ring)));
            ringNumbers[ring] = least == ring ? count++ : ringNumbers[least];
            noteGains(ring, ringNumbers[ring] * CENTRES);
            int window = 0;
            for (int i = 0; i < CLOCKWISE.length; i++) {
                window |= (ring >>> (2 * i) & 3) << (2 * CLOCKWISE[i]);
            }
            numbers[window] = (char) (ringNumbers[ring] * CENTRES);
            numbers[window | 1 << 8] = (char) (numbers[window] + OWN_CENTRE);
            numbers[window | 2 << 8] = (char) (numbers[window] + OWN_CENTRE + 1);
        }
        return numbers;
    }

    private static int leastRotation(int ring) {
        int least = ring;
        for (int shift = 4; shift < 16; shift += 4) {
            least = Math.min(least, (ring << shift | ring >>> (16 - shift)) & 0xffff);
        }
        return least;
    }

    private static int mirrored(int ring) {
        int mirrored = 0;
        for (int i = 0; i < 8; i++) {
            mirrored |= (ring >>> (2 * i) & 3) << (2 * ((8 - i) % 8));
        }
        return mirrored;
    }
}
