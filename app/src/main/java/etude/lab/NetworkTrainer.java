package etude.lab;

import static etude.search.Model.WIDTH;

import etude.search.Model;
import etude.search.SearchBoard;
import java.util.Arrays;
import java.util.Random;

/** Fits the model's network to samples: cross-entropy, with a step size for each row that shrinks as it is used. */
final class NetworkTrainer {
    private static final float ROW_RATE = 0.08f;
    private static final float OUTPUT_RATE = 0.002f;
    private static final float DECAY = 0.001f;

    /** Keeps the first steps of a rare row small. */
    private static final float FLOOR = 0.5f;

    /** Keeps a stray weight from overflowing its lane. */
    private static final float ROW_LIMIT = 4;

    private final float[] rows;
    private final float[] rowGradients;

    /** Each stage's output is the shared one plus its own, so that rare stages learn from common ones. */
    private final float[] sharedOutput = new float[WIDTH];

    private final float[] stageOutputs;
    private final float[] sums = new float[WIDTH];
    private final int[] features = new int[SearchBoard.MAX_FEATURES];

    /** Goes on from a model's weights. */
    NetworkTrainer(Model.Dimensions shape, short[] weights) {
        rows = new float[shape.features() * WIDTH];
        rowGradients = new float[shape.features()];
        stageOutputs = new float[shape.stages() * WIDTH];
        Arrays.fill(rowGradients, FLOOR);
        for (int i = 0; i < rows.length; i++) {
            rows[i] = weights[i] / (float) Model.ROW_UNIT;
        }
        for (int i = 0; i < stageOutputs.length; i++) {
            stageOutputs[i] = weights[rows.length + i] / (float) Model.OUTPUT_UNIT;
        }
    }

    /** Makes a blank network able to learn. Only common features get random rows; a rare one would keep its noise. */
    void scatter(Samples samples, Random random) {
        for (int i = 0; i < Math.min(samples.count(), 300); i++) {
            for (int k = samples.features(random.nextInt(samples.count()), features) - 1; k >= 0; k--) {
                for (int unit = 0; unit < WIDTH; unit++) {
                    rows[features[k] * WIDTH + unit] = (float) (0.02 * random.nextGaussian());
                }
            }
        }
        for (int unit = 0; unit < WIDTH; unit++) {
            sharedOutput[unit] = unit % 2 == 0 ? 0.2f : -0.2f;
        }
    }

    /** Learns each sample once, in random order. The pace scales every step, and is 1 at most. */
    void train(Samples samples, float pace, Random random) {
        int[] order = new int[samples.count()];
        for (int i = 0; i < order.length; i++) {
            int other = random.nextInt(i + 1);
            order[i] = order[other];
            order[other] = i;
        }
        for (int sample : order) {
            learn(samples, sample, pace);
        }
    }

    /** The mean squared error of the win chance. */
    double error(Samples samples) {
        double total = 0;
        for (int sample = 0; sample < samples.count(); sample++) {
            double miss = predict(samples.features(sample, features), samples.stage(sample)) - samples.target(sample);
            total += miss * miss;
        }
        return total / samples.count();
    }

    private float predict(int size, int stage) {
        Arrays.fill(sums, 0);
        for (int k = 0; k < size; k++) {
            int row = features[k] * WIDTH;
            for (int unit = 0; unit < WIDTH; unit++) {
                sums[unit] += rows[row + unit];
            }
        }
        float logit = 0;
        for (int unit = 0; unit < WIDTH; unit++) {
            logit += activation(unit) * output(stage, unit);
        }
        return (float) Logistic.of(logit);
    }

    private void learn(Samples samples, int sample, float pace) {
        int size = samples.features(sample, features);
        int stage = samples.stage(sample);
        float miss = predict(size, stage) - samples.target(sample);
        float squared = 0;
        for (int unit = 0; unit < WIDTH; unit++) {
            float step = OUTPUT_RATE * pace * miss * activation(unit);
            // The sums are done with, and now hold their own gradients.
            sums[unit] = miss * output(stage, unit) * slope(unit);
            squared += sums[unit] * sums[unit];
            sharedOutput[unit] -= step;
            stageOutputs[stage * WIDTH + unit] -= step;
        }
        for (int k = 0; k < size; k++) {
            int feature = features[k];
            rowGradients[feature] += squared / WIDTH;
            descend(feature * WIDTH, ROW_RATE * pace / (float) Math.sqrt(rowGradients[feature]));
        }
    }

    private void descend(int row, float rate) {
        float keep = 1 - rate * DECAY;
        for (int unit = 0; unit < WIDTH; unit++) {
            rows[row + unit] = rows[row + unit] * keep - rate * sums[unit];
        }
    }

    private float output(int stage, int unit) {
        return sharedOutput[unit] + stageOutputs[stage * WIDTH + unit];
    }

    private float activation(int unit) {
        return unit == 0 ? sums[0] : slope(unit) * (sums[unit] - slope(unit) / 2);
    }

    private float slope(int unit) {
        return unit == 0 ? 1 : Math.max(0, Math.min(Model.KNEE, sums[unit]));
    }

    /** Writes the rows and outputs in the model's units. */
    void export(short[] weights) {
        for (int i = 0; i < rows.length; i++) {
            weights[i] = (short) Math.round(Math.max(-ROW_LIMIT, Math.min(ROW_LIMIT, rows[i])) * Model.ROW_UNIT);
        }
        for (int i = 0; i < stageOutputs.length; i++) {
            weights[rows.length + i] = (short) Math.round(output(i / WIDTH, i % WIDTH) * Model.OUTPUT_UNIT);
        }
    }
}
