package etude.lab;

import etude.search.Model;
import etude.search.OptionalVectors;

/**
 * The inner loops of training a {@link etude.search.Network}, in floats. Every implementation adds in the same order, so
 * a run gives the same model with and without vector instructions. It remembers the last position, and serves one thread.
 */
interface RowArithmetic {
    /** Where the first row begins. With the array's header this makes a cache line, so that no vector lies across two. */
    int PADDING = 12;

    /** Writes what each column counts for in a position, added over its views. The first counts a half too little in each. */
    void activate(float[] rows, int[] features, int size, float[] activations);

    /** Adds to the gradients of the last position's rows, given the gradient of each column's activation. */
    void addGradients(float[] gradients, int[] features, int size, float[] ofActivations);

    static RowArithmetic of(Model.Inputs inputs, int width) {
        return OptionalVectors.AVAILABLE
                ? OptionalVectors.create(RowArithmetic.class, "etude.lab.VectorRowArithmetic", inputs, width)
                : new PlainRowArithmetic(inputs, width);
    }
}
