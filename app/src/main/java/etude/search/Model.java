package etude.search;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;

/**
 * What self-play has taught of one game: a network that judges positions, and a table that ranks moves.
 *
 * <p>The network sums a row of {@link #WIDTH} numbers for each feature of a position, drops the negative sums,
 * squares the rest, and weighs them by the stage of the game. The first sum alone is taken as it is, so that
 * an even position is never a flat one. Four numbers share a long, so plain additions do a vector unit's work.
 */
public final class Model {
    public static final int WIDTH = 16;

    /** What stands for 1.0 in a row, and in an output weight. */
    public static final int ROW_UNIT = 512;

    public static final int OUTPUT_UNIT = 1024;

    /** A positive sum counts as half its square up to here, and goes on straight. */
    public static final int KNEE = 2;

    private static final int LANES = 4;
    private static final int WORDS = WIDTH / LANES;

    /** With the array's header this makes 32 bytes, so that no row of a large array lies across two cache lines. */
    private static final int PADDING = 2;

    /** Lanes start from here, so that a negative sum borrows nothing from its neighbour and shows in the top bit. */
    private static final long LANE_SIGNS = 0x8000_8000_8000_8000L;

    /** How many features, stages and move features a game has. */
    public record Dimensions(int features, int stages, int moveFeatures) {
        /** The rows, then each stage's output weights, then the move weights. */
        public int weights() {
            return (features + stages) * WIDTH + moveFeatures;
        }
    }

    private final long[] rows;
    private final int[] outputs;
    private final short[] moveWeights;

    /** @param weights in the order of {@link Dimensions#weights} */
    public Model(Dimensions shape, short[] weights) {
        rows = new long[PADDING + shape.features() * WORDS];
        outputs = new int[shape.stages() * WIDTH];
        moveWeights = new short[shape.moveFeatures()];
        int at = 0;
        for (; at < shape.features() * WIDTH; at++) {
            rows[PADDING + at / LANES] += (long) weights[at] << (Short.SIZE * (at % LANES));
        }
        for (int i = 0; i < outputs.length; i++) {
            outputs[i] = weights[at++];
        }
        System.arraycopy(weights, at, moveWeights, 0, moveWeights.length);
    }

    /** Loads the model that lies beside a game's classes. */
    public static Model shipped(Class<?> game, String name, Dimensions shape) {
        try (InputStream in = game.getResourceAsStream(name)) {
            if (in == null) {
                throw new IOException("it is missing");
            }
            return new Model(shape, readWeights(in, shape));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot load " + name, e);
        }
    }

    public static Model read(Path file, Dimensions shape) throws IOException {
        return new Model(shape, readWeights(file, shape));
    }

    public static short[] readWeights(Path file, Dimensions shape) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return readWeights(in, shape);
        } catch (ZipException | EOFException e) {
            throw new IOException(file + " is not a model file", e);
        }
    }

    private static short[] readWeights(InputStream in, Dimensions shape) throws IOException {
        try (DataInputStream data = new DataInputStream(new GZIPInputStream(in, 1 << 16))) {
            if (data.readInt() != shape.weights()) {
                throw new IOException("the model was trained for another game or other features");
            }
            byte[] bytes = new byte[shape.weights() * Short.BYTES];
            data.readFully(bytes);
            short[] weights = new short[shape.weights()];
            ByteBuffer.wrap(bytes).asShortBuffer().get(weights);
            return weights;
        }
    }

    public static void write(OutputStream out, short[] weights) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(weights.length * Short.BYTES);
        bytes.asShortBuffer().put(weights);
        try (DataOutputStream data = new DataOutputStream(new GZIPOutputStream(out))) {
            data.writeInt(weights.length);
            data.write(bytes.array());
        }
    }

    public int moveWeight(int feature) {
        return moveWeights[feature];
    }

    /** The score of a position with these features. */
    public int evaluate(int[] features, int size, int stage) {
        // Written out, so that the sums stay in registers.
        long sum0 = LANE_SIGNS;
        long sum1 = LANE_SIGNS;
        long sum2 = LANE_SIGNS;
        long sum3 = LANE_SIGNS;
        long[] table = rows;
        for (int i = 0; i < size; i++) {
            int row = PADDING + features[i] * WORDS;
            sum3 += table[row + 3];
            sum0 += table[row];
            sum1 += table[row + 1];
            sum2 += table[row + 2];
        }
        int at = stage * WIDTH;
        long linear = ((sum0 & 0xffff) - 0x8000) * 2 * ROW_UNIT * outputs[at];
        long total =
                linear + weigh(sum0 & ~0xffffL, at) + weigh(sum1, at + 4) + weigh(sum2, at + 8) + weigh(sum3, at + 12);
        long score = total * Score.PER_LOGIT / (2L * ROW_UNIT * ROW_UNIT * OUTPUT_UNIT);
        return (int) Math.max(-Score.MAX_EVALUATION, Math.min(Score.MAX_EVALUATION, score));
    }

    private long weigh(long sums, int at) {
        long signs = sums & LANE_SIGNS;
        long positive = sums & (signs - (signs >>> 15));
        return bend(positive >>> 48) * outputs[at + 3]
                + bend(positive & 0xffff) * outputs[at]
                + bend((positive >>> 16) & 0xffff) * outputs[at + 1]
                + bend((positive >>> 32) & 0xffff) * outputs[at + 2];
    }

    private static long bend(long sum) {
        long curved = Math.min((int) sum, KNEE * ROW_UNIT);
        return curved * (2 * sum - curved);
    }
}
