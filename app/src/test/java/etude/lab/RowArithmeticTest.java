package etude.lab;

import static org.assertj.core.api.Assertions.assertThat;

import etude.search.Model;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RowArithmeticTest {
    private static final int VIEWS = 8;
    private static final int WIDTH = 32;
    private static final int FEATURES = 40;
    private static final Model.Inputs INPUTS = new Model.Inputs(FEATURES, VIEWS, 18, 1, 0);

    private static final int SIZE = RowArithmetic.PADDING + FEATURES * WIDTH;

    private static float[] gaussians(int count, Random random) {
        float[] numbers = new float[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = (float) (0.4 * random.nextGaussian());
        }
        return numbers;
    }

    private static List<float[]> activationsAndGradients(RowArithmetic arithmetic) {
        Random random = new Random(1);
        int[] features = random.ints(VIEWS * 18L + 4, 0, FEATURES).toArray();
        float[] activations = new float[WIDTH];
        float[] gradients = new float[SIZE];
        arithmetic.activate(gaussians(SIZE, random), features, features.length, activations);
        arithmetic.addGradients(gradients, features, features.length, gaussians(WIDTH, random));
        return List.of(activations, gradients);
    }

    @Test
    void vectorsGiveThePlainFloats() {
        RowArithmetic vector = RowArithmetic.of(INPUTS, WIDTH);
        assertThat(vector).isNotInstanceOf(PlainRowArithmetic.class);
        List<float[]> plain = activationsAndGradients(new PlainRowArithmetic(INPUTS, WIDTH));
        assertThat(plain.get(1)).isNotEqualTo(new float[SIZE]);
        assertThat(activationsAndGradients(vector)).containsExactlyElementsOf(plain);
    }
}
