package etude.lab;

import static etude.search.Model.WIDTH;

import etude.search.Model;
import etude.search.SearchBoard;
import java.util.Arrays;
import java.util.Random;

/** Fits the model's network to samples: cross-entropy, with a step size for each row that shrinks as it is used. */
final class NetworkTrainer {
    private static final float ROW_RATE = 0.03f;
    private static final float OUTPUT_RATE = 0.0003f;
    private static final float DECAY = 0.00001f;

    /** Keeps the first steps of a rare row small. */
    private static final float FLOOR = 0.1f;

    /** Keeps a stray weight from overflowing its lane. */
    private static final float ROW_LIMIT = 4;

    private final float[][] rows;
    private final float[] rowGradients;

    /** Each stage's output is the shared one plus its own, so that rare stages learn from common ones. */
    private final float[] sharedOutput = new float[WIDTH];

    private final float[][] stageOutputs;
    private final float[] sums = new float[WIDTH];
    private final int[] features = new int[SearchBoard.MAX_FEATURES];

    NetworkTrainer(Model.Shape shape, Samples samples, Random random) {
        rows = new float[shape.features()][WIDTH];
        rowGradients = new float[shape.features()];
        stageOutputs = new float[shape.stages()][WIDTH];
        Arrays.fill(rowGradients, FLOOR);
        // Only the rows of common features start at random; a rare one would keep its noise.
        for (int i = 0; i < Math.min(samples.count(), 300); i++) {
            for (int k = samples.features(random.nextInt(samples.count()), features) - 1; k >= 0; k--) {
                for (int unit = 0; unit < WIDTH; unit++) {
                    rows[features[k]][unit] = (float) (0.02 * random.nextGaussian());
                }
            }
        }
        for (int unit = 0; unit < WIDTH; unit++) {
            sharedOutput[unit] = unit % 2 == 0 ? 0.2f : -0.2f;
        }
    }

    void train(Samples samples, int epochs, Random random) {
        long steps = (long) epochs * samples.count();
        for (long step = 0; step < steps; step++) {
            learn(samples, random.nextInt(samples.count()), 1 - (float) step / steps);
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
            add(sums, rows[features[k]]);
        }
        float logit = 0;
        for (int unit = 0; unit < WIDTH; unit++) {
            logit += activation(unit) * (sharedOutput[unit] + stageOutputs[stage][unit]);
        }
        return (float) Logistic.of(logit);
    }

    private void learn(Samples samples, int sample, float pace) {
        int size = samples.features(sample, features);
        float[] stageOutput = stageOutputs[samples.stage(sample)];
        float miss = predict(size, samples.stage(sample)) - samples.target(sample);
        float squared = 0;
        for (int unit = 0; unit < WIDTH; unit++) {
            float active = activation(unit);
            // The sums are done with, and now hold their own gradients.
            sums[unit] = miss * (sharedOutput[unit] + stageOutput[unit]) * slope(unit);
            squared += sums[unit] * sums[unit];
            sharedOutput[unit] -= OUTPUT_RATE * pace * miss * active;
            stageOutput[unit] -= OUTPUT_RATE * pace * miss * active;
        }
        for (int k = 0; k < size; k++) {
            int feature = features[k];
            rowGradients[feature] += squared / WIDTH;
            float rate = ROW_RATE * pace / (float) Math.sqrt(rowGradients[feature]);
            descend(rows[feature], sums, rate, 1 - rate * DECAY);
        }
    }

    private float activation(int unit) {
        return unit == 0 ? sums[0] : slope(unit) * (sums[unit] - slope(unit) / 2);
    }

    private float slope(int unit) {
        return unit == 0 ? 1 : Math.max(0, Math.min(Model.KNEE, sums[unit]));
    }

    private static void add(float[] sums, float[] row) {
        for (int unit = 0; unit < sums.length; unit++) {
            sums[unit] += row[unit];
        }
    }

    private static void descend(float[] row, float[] gradient, float rate, float keep) {
        for (int unit = 0; unit < row.length; unit++) {
            row[unit] = row[unit] * keep - rate * gradient[unit];
        }
    }

    /** Writes the rows and outputs in the model's units, and returns how many weights that was. */
    int export(short[] weights) {
        int at = 0;
        for (float[] row : rows) {
            for (float weight : row) {
                weights[at++] = (short) Math.round(Math.max(-ROW_LIMIT, Math.min(ROW_LIMIT, weight)) * Model.ROW_UNIT);
            }
        }
        for (float[] output : stageOutputs) {
            for (int unit = 0; unit < WIDTH; unit++) {
                weights[at++] = (short) Math.round((sharedOutput[unit] + output[unit]) * Model.OUTPUT_UNIT);
            }
        }
        return at;
    }
}
