package etude.search;

import java.util.Arrays;

/** A {@link Network} for any Java. Four numbers share a long, so that plain additions do some of a vector unit's work. */
final class PlainNetwork implements Network {
    private static final int LANES = 4;

    /** With the array's header this makes 32 bytes, so that no narrow row of a large array lies across two cache lines. */
    private static final int PADDING = 2;

    /** Lanes start from here, so that a negative sum borrows nothing from its neighbour and shows in the top bit. */
    private static final long LANE_SIGNS = 0x8000_8000_8000_8000L;

    private final int views;
    private final int perView;
    private final int width;
    private final long[] rows;
    private final int[] outputs;

    PlainNetwork(Model.Inputs inputs, int width, short[] weights) {
        this.views = inputs.views();
        this.perView = inputs.perView();
        this.width = width;
        int inRows = inputs.features() * width;
        rows = new long[PADDING + inRows / LANES];
        for (int i = 0; i < inRows; i++) {
            rows[PADDING + i / LANES] += (long) weights[i] << (Short.SIZE * (i % LANES));
        }
        outputs = new int[inputs.stages() * width];
        Arrays.setAll(outputs, i -> weights[inRows + i]);
    }

    @Override
    public int logit(int[] features, int size, int stage) {
        int total = 0;
        for (int column = 0; column < width; column += Model.LEAST_WIDTH) {
            total += sixteenColumns(features, size, column, stage * width + column);
        }
        return total;
    }

    /** Written out, so that the sums stay in registers. */
    private int sixteenColumns(int[] features, int size, int column, int output) {
        long shared0 = LANE_SIGNS;
        long shared1 = LANE_SIGNS;
        long shared2 = LANE_SIGNS;
        long shared3 = LANE_SIGNS;
        long[] table = rows;
        int first = PADDING + column / LANES;
        int words = width / LANES;
        for (int i = views * perView; i < size; i++) {
            int row = first + features[i] * words;
            shared3 += table[row + 3];
            shared0 += table[row];
            shared1 += table[row + 1];
            shared2 += table[row + 2];
        }
        int total = 0;
        for (int view = 0; view < views; view++) {
            long sum0 = shared0;
            long sum1 = shared1;
            long sum2 = shared2;
            long sum3 = shared3;
            for (int i = view * perView; i < (view + 1) * perView; i++) {
                int row = first + features[i] * words;
                sum3 += table[row + 3];
                sum0 += table[row];
                sum1 += table[row + 1];
                sum2 += table[row + 2];
            }
            total += column == 0 ? weighFirst(sum0, output) : weigh(sum0, output);
            total += weigh(sum1, output + 4) + weigh(sum2, output + 8) + weigh(sum3, output + 12);
        }
        return total;
    }

    /** The first of all sums counts as it is. */
    private int weighFirst(long sums, int at) {
        int linear = ((int) (sums & 0xffff) - 0x8000) * ((2 * ROW_UNIT) >> DROPPED_BITS);
        return linear * outputs[at] + weigh(sums & ~0xffffL, at);
    }

    private int weigh(long sums, int at) {
        long signs = sums & LANE_SIGNS;
        long positive = sums & (signs - (signs >>> 15));
        return bend((int) (positive >>> 48)) * outputs[at + 3]
                + bend((int) positive & 0xffff) * outputs[at]
                + bend((int) positive >>> 16) * outputs[at + 1]
                + bend((int) (positive >>> 32) & 0xffff) * outputs[at + 2];
    }

    private static int bend(int sum) {
        int curved = Math.min(sum, KNEE * ROW_UNIT);
        return (curved * (2 * sum - curved)) >> DROPPED_BITS;
    }
}
