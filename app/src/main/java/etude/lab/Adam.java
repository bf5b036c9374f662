package etude.lab;

/** The Adam optimiser with weight decay, for one array of weights. */
final class Adam {
    private static final float MOMENTUM = 0.9f;
    private static final float MEMORY = 0.995f;

    /** About one position's gradient, so that a weight which is seldom used takes small steps. */
    private static final float FLOOR = 0.01f;

    private static final float DECAY = 0.01f;

    /** Keeps the averages of an unused weight out of the denormal numbers, on which a processor is slow. */
    private static final float TINY = 1e-12f;

    final float[] weights;

    /** The sums over the batch so far. */
    final float[] gradients;

    private final float[] means;
    private final float[] squares;
    private int steps;

    Adam(int size) {
        weights = new float[size];
        gradients = new float[size];
        means = new float[size];
        squares = new float[size];
    }

    /** Moves the weights against the gradients, and clears those. */
    void step(float rate) {
        steps++;
        float corrected = (float) (rate * Math.sqrt(1 - StrictMath.pow(MEMORY, steps)));
        float keep = 1 - rate * DECAY;
        // Short loops, since the compiler vectorises only those.
        for (int i = 0; i < weights.length; i++) {
            float gradient = gradients[i] + TINY;
            means[i] = MOMENTUM * means[i] + (1 - MOMENTUM) * gradient;
            squares[i] = MEMORY * squares[i] + (1 - MEMORY) * gradient * gradient;
            gradients[i] = 0;
        }
        for (int i = 0; i < weights.length; i++) {
            weights[i] = keep * weights[i] - corrected * means[i] / ((float) Math.sqrt(squares[i]) + FLOOR);
        }
    }
}
