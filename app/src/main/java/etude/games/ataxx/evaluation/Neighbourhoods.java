package etude.games.ataxx.evaluation;

/**
 * Numbers the rings of eight squares around a square, alike for rings that differ by rotation or reflection. The board's
 * edge looks like obstacles, so one set of rings serves every size and layout. Those with the same number of blocked
 * squares are numbered together, so that the weights which one board needs lie close in memory.
 *
 * <p>A window holds a ring row by row, two bits a square: 0 empty, 1 own, 2 the foe's, 3 blocked. An empty square's
 * pattern is its ring's number times {@link #REACHES}, plus 1 if the side to move can reach it and 2 if the foe can.
 */
final class Neighbourhoods {
    static final int RINGS = 8740;
    static final int REACHES = 4;

    private static final int WINDOWS = 1 << 16;
    private static final int[] CLOCKWISE = {0, 1, 2, 4, 7, 6, 5, 3};

    /** By pattern, a byte for each side: which bit {@link #gains} sets. */
    private static final char[] GAINS = new char[RINGS * REACHES];

    private static final char[] NUMBERS = number();

    private Neighbourhoods() {}

    static int ring(int window) {
        return NUMBERS[window & (WINDOWS - 1)];
    }

    /**
     * What moving to an empty square gains, as in {@link GreedyPlayout#GAINS}: one bit of the low half for the side to move, and
     * one of the high half for the foe.
     */
    static long gains(int pattern) {
        int gains = GAINS[pattern];
        return 1L << gains | 1L << (gains >>> Byte.SIZE);
    }

    static int ownGain(int pattern) {
        return GAINS[pattern] & 0xff;
    }

    private static void noteGains(int ring, int number) {
        int own = Integer.bitCount(ring & ~(ring >>> 1) & 0x5555);
        int foe = Integer.bitCount(~ring & (ring >>> 1) & 0x5555);
        for (int reach = 0; reach < REACHES; reach++) {
            int ownGain = (reach & 1) == 0 ? 0 : 2 * foe + (own > 0 ? 2 : 1);
            int foeGain = (reach & 2) == 0 ? 0 : 2 * own + (foe > 0 ? 2 : 1);
            GAINS[number * REACHES + reach] = (char) (ownGain | (Integer.SIZE + foeGain) << Byte.SIZE);
        }
    }

    private static char[] number() {
        char[] numbers = new char[WINDOWS];
        int count = 0;
        for (int blocked = 0; blocked <= CLOCKWISE.length; blocked++) {
            for (int ring = 0; ring < WINDOWS; ring++) {
                if (Integer.bitCount(ring & (ring >>> 1) & 0x5555) == blocked) {
                    int least = Math.min(leastRotation(ring), leastRotation(mirrored(ring)));
                    int number = least == ring ? count++ : numbers[window(least)];
                    numbers[window(ring)] = (char) number;
                    noteGains(ring, number);
                }
            }
        }
        return numbers;
    }

    private static int window(int clockwise) {
        int window = 0;
        for (int i = 0; i < CLOCKWISE.length; i++) {
            window |= (clockwise >>> (2 * i) & 3) << (2 * CLOCKWISE[i]);
        }
        return window;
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
