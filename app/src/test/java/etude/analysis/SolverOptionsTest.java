package etude.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverOptionsTest {
    @ParameterizedTest
    @CsvSource({"1, 1", "2, 2", "4, 3", "64, 8"})
    void theWindowUsesBothCoresOrMostOfMany(int cores, int threads) {
        assertThat(SolverOptions.threadsFor(cores)).isEqualTo(threads);
    }
}
