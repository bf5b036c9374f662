package etude.practice.progress;

import static org.assertj.core.api.Assertions.assertThat;

import etude.practice.progress.PuzzleHistory.Attempt;
import java.util.List;
import org.junit.jupiter.api.Test;

class PuzzleHistoryTest {
    private static final Attempt MISS = new Attempt("a", 1200, false, null);
    private static final Attempt SOLUTION = new Attempt("a", 1200, true, null);

    private static PuzzleHistory of(Attempt... attempts) {
        return new PuzzleHistory(List.of(attempts));
    }

    @Test
    void onlyTheFirstAttemptAtARatedPuzzleMovesTheRating() {
        assertThat(of(SOLUTION).rating()).isEqualTo(1232);
        assertThat(of(MISS, SOLUTION, new Attempt("unrated", 0, true, null)).ratings())
                .containsExactly(1200, 1168);
    }

    @Test
    void theLastAttemptSaysWhetherItIsSolved() {
        assertThat(of(MISS, SOLUTION).isSolved("a")).isTrue();
        assertThat(of(SOLUTION, MISS).isMissed("a")).isTrue();
        assertThat(of(MISS).isMissed("b")).isFalse();
    }
}
