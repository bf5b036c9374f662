package etude.lab;

import etude.search.Model;
import etude.search.Network;
import java.util.Arrays;

/** {@link RowArithmetic} for any Java. */
final class PlainRowArithmetic implements RowArithmetic {
    private final int perView;
    private final int width;
    private final float[][] slopes;

    /** A view's sums or gradients, and those of the features that all views share. */
    private final float[] own;

    private final float[] shared;

    PlainRowArithmetic(Model.Inputs inputs, int width) {
        this.perView = inputs.perView();
        this.width = width;
        slopes = new float[inputs.views()][width];
        own = new float[width];
        shared = new float[width];
    }

    @Override
    public void activate(float[] rows, int[] features, int size, float[] activations) {
        Arrays.fill(activations, 0);
        Arrays.fill(shared, 0);
        addRows(rows, features, slopes.length * perView, size, shared);
        for (int view = 0; view < slopes.length; view++) {
            System.arraycopy(shared, 0, own, 0, width);
            addRows(rows, features, view * perView, (view + 1) * perView, own);
            for (int column = 0; column < width; column++) {
                float slope = column == 0 ? 1 : Math.min(Math.max(own[column], 0), Network.KNEE);
                slopes[view][column] = slope;
                activations[column] += (own[column] - slope * 0.5f) * slope;
            }
        }
    }

    @Override
    public void addGradients(float[] gradients, int[] features, int size, float[] ofActivations) {
        Arrays.fill(shared, 0);
        for (int view = 0; view < slopes.length; view++) {
            for (int column = 0; column < width; column++) {
                own[column] = slopes[view][column] * ofActivations[column];
                shared[column] += own[column];
            }
            addToRows(gradients, features, view * perView, (view + 1) * perView, own);
        }
        addToRows(gradients, features, slopes.length * perView, size, shared);
    }

    private void addRows(float[] rows, int[] features, int from, int to, float[] sums) {
        for (int i = from; i < to; i++) {
            for (int column = 0; column < width; column++) {
                sums[column] += rows[PADDING + features[i] * width + column];
            }
        }
    }

    private void addToRows(float[] rows, int[] features, int from, int to, float[] amounts) {
        for (int i = from; i < to; i++) {
            for (int column = 0; column < width; column++) {
                rows[PADDING + features[i] * width + column] += amounts[column];
            }
        }
    }
}
