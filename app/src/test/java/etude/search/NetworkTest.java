package etude.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetworkTest {
    private static final int FEATURES = 50;
    private static final int STAGES = 3;

    private static short[] weights(Model.Inputs inputs, int width, int largestInRow, Random random) {
        short[] weights = new short[inputs.weights(width)];
        for (int i = 0; i < weights.length; i++) {
            int largest = i < FEATURES * width ? largestInRow : Network.OUTPUT_UNIT / 4;
            weights[i] = (short) random.nextInt(-largest, largest + 1);
        }
        return weights;
    }

    @ParameterizedTest
    @CsvSource({"1, 32, 0, 60, 100", "8, 32, 18, 4, 1400", "8, 64, 18, 4, 300", "2, 96, 1, 0, 2048"})
    void vectorsGiveThePlainIntegers(int views, int width, int perView, int shared, int largestInRow) {
        assertThat(OptionalVectors.AVAILABLE).isTrue();
        Random random = new Random(1);
        Model.Inputs inputs = new Model.Inputs(FEATURES, views, perView, STAGES, 0);
        short[] weights = weights(inputs, width, largestInRow, random);
        Network plain = new PlainNetwork(inputs, width, weights);
        Network vector = new Model(inputs, weights).vectorNetwork();
        for (int i = 0; i < 300; i++) {
            int[] features =
                    random.ints((long) views * perView + shared, 0, FEATURES).toArray();
            assertThat(vector.logit(features, features.length, i % STAGES))
                    .isEqualTo(plain.logit(features, features.length, i % STAGES));
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 16", "8, 32"})
    void theIntegersFollowTheFormula(int views, int width) {
        Random random = new Random(2);
        Model.Inputs inputs = new Model.Inputs(FEATURES, views, 17, STAGES, 0);
        short[] weights = weights(inputs, width, 400, random);
        int[] features = random.ints(views * 17L + 3, 0, FEATURES).toArray();
        double logit = 0;
        for (int view = 0; view < views; view++) {
            for (int column = 0; column < width; column++) {
                double sum = 0;
                for (int i = 0; i < 20; i++) {
                    int feature = features[i < 17 ? view * 17 + i : views * 17 + i - 17];
                    sum += weights[feature * width + column] / (double) Network.ROW_UNIT;
                }
                double counted = column == 0 ? sum : sum < 0 ? 0 : sum < 2 ? sum * sum / 2 : 2 * sum - 2;
                logit += counted * weights[(FEATURES + 1) * width + column] / Network.OUTPUT_UNIT;
            }
        }
        assertThat((double) new Model(inputs, weights).evaluate(features, features.length, 1))
                .isCloseTo(logit * Score.PER_LOGIT, within(2.0));
    }
}
