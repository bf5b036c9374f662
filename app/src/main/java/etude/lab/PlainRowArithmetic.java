package etude.lab;

import etude.search.Network;
import java.util.Arrays;

/** {@link RowArithmetic} for any Java. */
final class PlainRowArithmetic implements RowArithmetic {
    private final int width;
    private final float[][] slopes;
    private final float[] sums;

    PlainRowArithmetic(int views, int width) {
        this.width = width;
        slopes = new float[views][width];
        sums = new float[width];
    }

    @Override
    public void activate(float[] rows, int[] features, int size, float[] activations) {
        int perView = size / slopes.length;
        Arrays.fill(activations, 0);
        for (int view = 0; view < slopes.length; view++) {
            Arrays.fill(sums, 0);
            for (int i = view * perView; i < (view + 1) * perView; i++) {
                for (int column = 0; column < width; column++) {
                    sums[column] += rows[PADDING + features[i] * width + column];
                }
            }
            for (int column = 0; column < width; column++) {
                float slope = column == 0 ? 1 : Math.min(Math.max(sums[column], 0), Network.KNEE);
                slopes[view][column] = slope;
                activations[column] += (sums[column] - slope * 0.5f) * slope;
            }
        }
    }

    @Override
    public void addGradients(float[] gradients, int[] features, int size, float[] ofActivations) {
        int perView = size / slopes.length;
        for (int i = 0; i < size; i++) {
            float[] slope = slopes[i / perView];
            for (int column = 0; column < width; column++) {
                gradients[PADDING + features[i] * width + column] += slope[column] * ofActivations[column];
            }
        }
    }
}
