package etude.games.ataxx.evaluation;

/**
 * A faster way to number the {@link Strips} of the 7x7 board, four at a time. A strip's number is a sum over its squares, so one look-up gives
 * a line's part in the four strips along it, each in a quarter of a word.
 */
final class UsualStrips {
    static final int SIZE = 7;

    private static final int ALONG_A_LINE = SIZE - 3;
    private static final int LINE = (1 << SIZE) - 1;
    private static final long FIRST_FILE = 0x408_1020_4081L;

    /** Multiplying the first file by this lays its squares side by side, from bit {@link #GATHERED}. */
    private static final long GATHER = 0x10_4104_1041L;

    private static final int GATHERED = 36;

    /** What the strips of a line add for lying a square from the end, and for each square from the edge. */
    private static final long BY_END = Strips.PATTERNS * 0x0000_0001_0001_0000L;

    private static final long BY_EDGE = 2 * Strips.PATTERNS * 0x0001_0001_0001_0001L;

    /** By one side's pieces on the inner line of its strips. The outer line counts nine times as much. */
    private static final long[] PARTS = new long[1 << SIZE];

    static {
        int[] weights = {243, 81, 3, 1};
        for (int pieces = 0; pieces < PARTS.length; pieces++) {
            for (int strip = 0; strip < ALONG_A_LINE; strip++) {
                for (int i = 0; i < weights.length; i++) {
                    long weight = weights[strip < ALONG_A_LINE / 2 ? i : weights.length - 1 - i];
                    PARTS[pieces] += ((pieces >>> (strip + i) & 1) * weight) << (Short.SIZE * strip);
                }
            }
        }
    }

    private UsualStrips() {}

    /** Writes {@code base} plus each strip's number from the start of the features, and returns how many there are. */
    static int write(long own, long foe, int base, int[] features) {
        int half = (SIZE - 1) * ALONG_A_LINE;
        writeRanks(own, foe, base, features, 0);
        writeRanks(transposed(own), transposed(foe), base, features, half);
        return 2 * half;
    }

    private static long transposed(long squares) {
        long ranks = 0;
        for (int file = 0; file < SIZE; file++) {
            ranks |= (((squares >>> file & FIRST_FILE) * GATHER) >>> GATHERED & LINE) << (SIZE * file);
        }
        return ranks;
    }

    private static void writeRanks(long own, long foe, int base, int[] features, int start) {
        long below = parts(own, foe, 0);
        long above = parts(own, foe, SIZE - 1);
        for (int edge = 0; edge < SIZE / 2; edge++) {
            long nextBelow = parts(own, foe, edge + 1);
            long nextAbove = parts(own, foe, SIZE - 2 - edge);
            long places = BY_END + edge * BY_EDGE;
            int at = start + 2 * ALONG_A_LINE * edge;
            unpack(places + 9 * below + nextBelow, base, features, at);
            unpack(places + 9 * above + nextAbove, base, features, at + ALONG_A_LINE);
            below = nextBelow;
            above = nextAbove;
        }
    }

    private static long parts(long own, long foe, int rank) {
        return PARTS[(int) (own >>> (SIZE * rank)) & LINE] + 2 * PARTS[(int) (foe >>> (SIZE * rank)) & LINE];
    }

    private static void unpack(long strips, int base, int[] features, int at) {
        features[at + 3] = base + (int) (strips >>> 48);
        features[at] = base + (char) strips;
        features[at + 1] = base + (char) (strips >>> 16);
        features[at + 2] = base + (char) (strips >>> 32);
    }
}
