package etude.search;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;

import java.util.Arrays;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;

/** A {@link Network} on vector instructions. Only {@link OptionalVectors} may load it. */
public final class VectorNetwork implements Network {
    private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED.length() > 2 * Model.LEAST_WIDTH
            ? ShortVector.SPECIES_512
            : ShortVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = SHORTS.withLanes(int.class);

    /** With the array's header this makes a cache line, so that the vectors of a large array do not lie across two. */
    private static final int PADDING = 24;

    private final int views;
    private final int perView;
    private final int width;
    private final short[] rows;

    /** A vector of shorts is widened into its even and its odd columns, so the output weights are kept that way. */
    private final int[] evenOutputs;

    private final int[] oddOutputs;

    /** The least and the greatest slope of each even column. Both are 1.0 for the first, which makes it linear. */
    private final int[] leastSlopes;

    private final int[] mostSlopes;

    public VectorNetwork(Model.Inputs inputs, int width, short[] weights) {
        this.views = inputs.views();
        this.perView = inputs.perView();
        this.width = width;
        int inRows = inputs.features() * width;
        rows = new short[PADDING + inRows];
        System.arraycopy(weights, 0, rows, PADDING, inRows);
        evenOutputs = new int[inputs.stages() * width / 2];
        oddOutputs = new int[evenOutputs.length];
        Arrays.setAll(evenOutputs, pair -> weights[inRows + 2 * pair]);
        Arrays.setAll(oddOutputs, pair -> weights[inRows + 2 * pair + 1]);
        leastSlopes = new int[width / 2];
        mostSlopes = new int[width / 2];
        Arrays.fill(mostSlopes, KNEE * ROW_UNIT);
        leastSlopes[0] = ROW_UNIT;
        mostSlopes[0] = ROW_UNIT;
    }

    @Override
    public int logit(int[] features, int size, int stage) {
        // A slope of 1.0 gives the sum less a half, which is put back here.
        int total = views * ((ROW_UNIT * ROW_UNIT) >> DROPPED_BITS) * evenOutputs[stage * width / 2];
        for (int column = 0; column < width; column += SHORTS.length()) {
            total += oneVector(features, size, column, (stage * width + column) / 2);
        }
        return total;
    }

    /** Not split further, since a vector that is passed to another method is boxed unless the call is inlined. */
    private int oneVector(int[] features, int size, int column, int output) {
        short[] table = rows;
        ShortVector shared = ShortVector.zero(SHORTS);
        for (int i = views * perView; i < size; i++) {
            shared = shared.add(ShortVector.fromArray(SHORTS, table, PADDING + column + features[i] * width));
        }
        IntVector least = IntVector.fromArray(INTS, leastSlopes, column / 2);
        IntVector most = IntVector.fromArray(INTS, mostSlopes, column / 2);
        IntVector evens = IntVector.zero(INTS);
        IntVector odds = IntVector.zero(INTS);
        for (int view = 0; view < views; view++) {
            ShortVector sums = shared;
            for (int i = view * perView; i < (view + 1) * perView; i++) {
                sums = sums.add(ShortVector.fromArray(SHORTS, table, PADDING + column + features[i] * width));
            }
            IntVector pairs = sums.reinterpretAsInts();
            IntVector even = pairs.lanewise(LSHL, Short.SIZE).lanewise(ASHR, Short.SIZE);
            IntVector odd = pairs.lanewise(ASHR, Short.SIZE);
            IntVector evenSlope = even.max(least).min(most);
            IntVector oddSlope = odd.max(0).min(KNEE * ROW_UNIT);
            evens = evens.add(even.add(even).sub(evenSlope).mul(evenSlope).lanewise(ASHR, DROPPED_BITS));
            odds = odds.add(odd.add(odd).sub(oddSlope).mul(oddSlope).lanewise(ASHR, DROPPED_BITS));
        }
        return evens.mul(IntVector.fromArray(INTS, evenOutputs, output))
                .add(odds.mul(IntVector.fromArray(INTS, oddOutputs, output)))
                .reduceLanes(ADD);
    }
}
