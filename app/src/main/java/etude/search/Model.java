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
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;

/** What self-play has taught of one game: a {@link Network} that judges positions, and a table that ranks moves. */
public final class Model {
    /** A network's width is a multiple of this. */
    public static final int LEAST_WIDTH = 16;

    public static final int MOST_WIDTH = 256;

    /**
     * What a game shows to a model.
     *
     * @param views in how many ways each position is described, such as its rotations
     * @param perView how many features each view has of its own. They come first, view by view, and the rest count in every view
     */
    public record Inputs(int features, int views, int perView, int stages, int moveFeatures) {
        /** With a single view. */
        public Inputs(int features, int stages, int moveFeatures) {
            this(features, 1, 0, stages, moveFeatures);
        }

        /** How many weights a model has: each feature's row, then each stage's output weights, then the move weights. */
        public int weights(int width) {
            return (features + stages) * width + moveFeatures;
        }

        /** The width of the model that has so many weights, or 0 if none has. */
        private int widthOf(int weights) {
            int width = (weights - moveFeatures) / (features + stages);
            return width > 0 && width <= MOST_WIDTH && width % LEAST_WIDTH == 0 && weights(width) == weights
                    ? width
                    : 0;
        }
    }

    private final Inputs inputs;
    private final int width;
    private final short[] weights;
    private final short[] moveWeights;

    /** Replaced when a quicker one is ready, which gives the same results. */
    private volatile Network network;

    /** @param weights in the order of {@link Inputs#weights}; the model keeps the array */
    public Model(Inputs inputs, short[] weights) {
        this.inputs = inputs;
        this.weights = weights;
        width = inputs.widthOf(weights.length);
        moveWeights = Arrays.copyOfRange(weights, weights.length - inputs.moveFeatures(), weights.length);
        network = new PlainNetwork(inputs, width, weights);
        // The narrowest rows do not fill a vector.
        if (width % (2 * LEAST_WIDTH) == 0) {
            NetworkUpgrade.begin(inputs, network, this::vectorNetwork, quicker -> network = quicker);
        }
    }

    Network vectorNetwork() {
        return OptionalVectors.create(Network.class, "etude.search.VectorNetwork", inputs, width, weights);
    }

    /** A model that thinks all positions even and all moves alike. */
    public static Model blank(Inputs inputs) {
        return new Model(inputs, new short[inputs.weights(LEAST_WIDTH)]);
    }

    /** Loads the model that lies beside a game's classes. */
    public static Model shipped(Class<?> game, String name, Inputs inputs) {
        try (InputStream in = game.getResourceAsStream(name)) {
            if (in == null) {
                throw new IOException("it is missing");
            }
            return read(in, List.of(inputs));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot load " + name, e);
        }
    }

    /** Reads a model that has one of these kinds of inputs. */
    public static Model read(Path file, List<Inputs> kinds) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, kinds);
        } catch (ZipException | EOFException e) {
            throw new IOException(file + " is not a model file", e);
        }
    }

    private static Model read(InputStream in, List<Inputs> kinds) throws IOException {
        try (DataInputStream data = new DataInputStream(new GZIPInputStream(in, 1 << 16))) {
            int count = data.readInt();
            Inputs inputs = kinds.stream()
                    .filter(kind -> kind.widthOf(count) > 0)
                    .findFirst()
                    .orElseThrow(() -> new IOException("the model was trained for another game or other features"));
            byte[] bytes = new byte[count * Short.BYTES];
            data.readFully(bytes);
            short[] weights = new short[count];
            ByteBuffer.wrap(bytes).asShortBuffer().get(weights);
            return new Model(inputs, weights);
        }
    }

    /** Closes the stream. */
    public void write(OutputStream out) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(weights.length * Short.BYTES);
        bytes.asShortBuffer().put(weights);
        try (DataOutputStream data = new DataOutputStream(new GZIPOutputStream(out))) {
            data.writeInt(weights.length);
            data.write(bytes.array());
        }
    }

    public Inputs inputs() {
        return inputs;
    }

    public int width() {
        return width;
    }

    /** A copy, in the order of {@link Inputs#weights}. */
    public short[] weights() {
        return weights.clone();
    }

    public int moveWeight(int feature) {
        return moveWeights[feature];
    }

    /** The score of a position with these features, which come as {@link Inputs} says. */
    public int evaluate(int[] features, int size, int stage) {
        long score = (long) network.logit(features, size, stage) * Score.PER_LOGIT / Network.LOGIT_UNIT;
        return (int) Math.max(-Score.MAX_EVALUATION, Math.min(Score.MAX_EVALUATION, score));
    }
}
