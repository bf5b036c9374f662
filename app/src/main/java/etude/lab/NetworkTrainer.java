package etude.lab;

import static etude.lab.RowArithmetic.PADDING;

import etude.search.Model;
import etude.search.Network;
import etude.search.SearchBoard;
import java.util.Random;
import java.util.SplittableRandom;

/** Fits a model's network to a stream of positions, by cross-entropy, at a rate that falls to nothing as they run out. */
final class NetworkTrainer {
    private static final int MOST_BATCH = 4096;

    /** A short stream gets smaller batches, so that it still has this many steps. */
    private static final int LEAST_STEPS = 200;

    /** At a pace of 1. */
    private static final float ROW_RATE = 0.01f;

    private static final float OUTPUT_RATE = 0.001f;

    private static final float SMALL_MISS = 0.1f;

    /** Keeps a stray weight from overflowing a sum. */
    private static final float ROW_LIMIT = 4;

    private final Model.Inputs inputs;
    private final int width;
    private final RowArithmetic arithmetic;
    private final Adam rows;

    /** Each stage's output weights are the shared ones plus its own, so that rare stages learn from common ones. */
    private final Adam sharedOutputs;

    private final Adam stageOutputs;

    /** Those sums, rounded as the model will have them, so that the rows learn to make up for the rounding. */
    private final float[] outputs;

    private final float[] activations;
    private final int[] features = new int[SearchBoard.MAX_FEATURES];
    private final double pace;
    private final long positions;
    private final int batch;
    private final SplittableRandom draws;
    private long learned;

    /**
     * Goes on from a model. A column that counts for nothing in it, or that it lacks, starts at random.
     *
     * @param positions about how many it will be given
     */
    NetworkTrainer(Model model, int width, double pace, long positions, Random random) {
        this.inputs = model.inputs();
        this.width = width;
        this.pace = pace;
        draws = new SplittableRandom(random.nextLong());
        this.positions = positions;
        batch = (int) Math.min(MOST_BATCH, 1 + positions / LEAST_STEPS);
        arithmetic = RowArithmetic.of(inputs, width);
        rows = new Adam(PADDING + inputs.features() * width);
        sharedOutputs = new Adam(width);
        stageOutputs = new Adam(inputs.stages() * width);
        outputs = new float[inputs.stages() * width];
        activations = new float[width];
        short[] weights = model.weights();
        for (int column = 0; column < width; column++) {
            if (column >= model.width() || !copyColumn(weights, model.width(), column)) {
                randomiseColumn(column, random);
            }
        }
        roundOutputs();
    }

    /** Returns whether the column counts for anything. */
    private boolean copyColumn(short[] weights, int oldWidth, int column) {
        for (int row = 0; row < inputs.features(); row++) {
            rows.weights[PADDING + row * width + column] = weights[row * oldWidth + column] / (float) Network.ROW_UNIT;
        }
        boolean counts = false;
        for (int stage = 0; stage < inputs.stages(); stage++) {
            short weight = weights[(inputs.features() + stage) * oldWidth + column];
            stageOutputs.weights[stage * width + column] = weight / (float) Network.OUTPUT_UNIT;
            counts |= weight != 0;
        }
        return counts;
    }

    private void randomiseColumn(int column, Random random) {
        for (int row = 0; row < inputs.features(); row++) {
            rows.weights[PADDING + row * width + column] = (float) (0.03 * random.nextGaussian());
        }
        sharedOutputs.weights[column] = column % 2 == 0 ? 0.05f : -0.05f;
    }

    /** Learns that the side to move has this chance to win. */
    void learn(SearchBoard board, float chance) {
        int size = board.features(features);
        int at = board.stage() * width;
        float miss = predict(size, at) - chance;
        // A small miss is learned only now and then, and then as a larger one. On average that is the same, and
        // quicker.
        if (Math.abs(miss) > SMALL_MISS * draws.nextFloat()) {
            addGradients(size, at, Math.copySign(Math.max(SMALL_MISS, Math.abs(miss)), miss));
        }
        if (++learned % batch == 0) {
            step();
        }
    }

    private void addGradients(int size, int at, float miss) {
        for (int column = 0; column < width; column++) {
            stageOutputs.gradients[at + column] += miss * activations[column];
            // The activations are done with, and now hold their own gradients.
            activations[column] = miss * outputs[at + column];
        }
        arithmetic.addGradients(rows.gradients, features, size, activations);
    }

    /** The chance that the network now gives the side to move. */
    float predict(SearchBoard board) {
        return predict(board.features(features), board.stage() * width);
    }

    private float predict(int size, int at) {
        arithmetic.activate(rows.weights, features, size, activations);
        activations[0] += 0.5f * inputs.views();
        float logit = 0;
        for (int column = 0; column < width; column++) {
            logit += activations[column] * outputs[at + column];
        }
        return (float) Logistic.of(logit);
    }

    private void step() {
        float rate = (float) (pace * Math.max(0, 1 - (double) learned / positions));
        for (int i = 0; i < outputs.length; i++) {
            sharedOutputs.gradients[i % width] += stageOutputs.gradients[i];
        }
        rows.step(rate * ROW_RATE);
        sharedOutputs.step(rate * OUTPUT_RATE);
        stageOutputs.step(rate * OUTPUT_RATE);
        roundOutputs();
    }

    private void roundOutputs() {
        for (int i = 0; i < outputs.length; i++) {
            float output = sharedOutputs.weights[i % width] + stageOutputs.weights[i];
            outputs[i] = Math.round(output * Network.OUTPUT_UNIT) / (float) Network.OUTPUT_UNIT;
        }
    }

    /** Writes the first of a model's weights: the rows and the outputs. */
    void export(short[] weights) {
        int inRows = inputs.features() * width;
        for (int i = 0; i < inRows; i++) {
            weights[i] = (short) Math.round(
                    Math.max(-ROW_LIMIT, Math.min(ROW_LIMIT, rows.weights[PADDING + i])) * Network.ROW_UNIT);
        }
        for (int i = 0; i < outputs.length; i++) {
            weights[inRows + i] = (short) Math.round(outputs[i] * Network.OUTPUT_UNIT);
        }
    }
}
