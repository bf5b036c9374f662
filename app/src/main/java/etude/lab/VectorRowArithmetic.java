package etude.lab;

import etude.search.Model;
import etude.search.Network;
import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** {@link RowArithmetic} on vector instructions. Only {@link etude.search.OptionalVectors} may load it. */
public final class VectorRowArithmetic implements RowArithmetic {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED.length() > Model.LEAST_WIDTH
            ? FloatVector.SPECIES_512
            : FloatVector.SPECIES_PREFERRED;

    private final int views;
    private final int perView;
    private final int width;
    private final float[] slopes;
    private final float[] leastSlopes;
    private final float[] mostSlopes;

    public VectorRowArithmetic(Model.Inputs inputs, int width) {
        this.views = inputs.views();
        this.perView = inputs.perView();
        this.width = width;
        slopes = new float[views * width];
        leastSlopes = new float[width];
        mostSlopes = new float[width];
        Arrays.fill(mostSlopes, Network.KNEE);
        leastSlopes[0] = 1;
        mostSlopes[0] = 1;
    }

    @Override
    public void activate(float[] rows, int[] features, int size, float[] activations) {
        for (int column = 0; column < width; column += FLOATS.length()) {
            FloatVector shared = FloatVector.zero(FLOATS);
            for (int i = views * perView; i < size; i++) {
                shared = shared.add(FloatVector.fromArray(FLOATS, rows, PADDING + features[i] * width + column));
            }
            FloatVector total = FloatVector.zero(FLOATS);
            for (int view = 0; view < views; view++) {
                FloatVector sums = shared;
                for (int i = view * perView; i < (view + 1) * perView; i++) {
                    sums = sums.add(FloatVector.fromArray(FLOATS, rows, PADDING + features[i] * width + column));
                }
                FloatVector slope = sums.max(FloatVector.fromArray(FLOATS, leastSlopes, column))
                        .min(FloatVector.fromArray(FLOATS, mostSlopes, column));
                slope.intoArray(slopes, view * width + column);
                total = total.add(sums.sub(slope.mul(0.5f)).mul(slope));
            }
            total.intoArray(activations, column);
        }
    }

    @Override
    public void addGradients(float[] gradients, int[] features, int size, float[] ofActivations) {
        for (int column = 0; column < width; column += FLOATS.length()) {
            FloatVector shared = FloatVector.zero(FLOATS);
            for (int view = 0; view < views; view++) {
                FloatVector gradient = FloatVector.fromArray(FLOATS, slopes, view * width + column)
                        .mul(FloatVector.fromArray(FLOATS, ofActivations, column));
                for (int i = view * perView; i < (view + 1) * perView; i++) {
                    int at = PADDING + features[i] * width + column;
                    FloatVector.fromArray(FLOATS, gradients, at).add(gradient).intoArray(gradients, at);
                }
                shared = shared.add(gradient);
            }
            for (int i = views * perView; i < size; i++) {
                int at = PADDING + features[i] * width + column;
                FloatVector.fromArray(FLOATS, gradients, at).add(shared).intoArray(gradients, at);
            }
        }
    }
}
