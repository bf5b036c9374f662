package etude.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import etude.puzzle.PuzzleProgress.AttemptResult;
import java.util.List;
import org.junit.jupiter.api.Test;

class PuzzleProgressTest {
    @Test
    void onlyTheFirstAttemptAtARatedPuzzleMovesTheRating() {
        PuzzleProgress missed = PuzzleProgress.NONE.with(new AttemptResult("a", 1200, false, null));

        assertThat(PuzzleProgress.NONE
                        .with(new AttemptResult("a", 1200, true, null))
                        .rating())
                .isEqualTo(1232);
        assertThat(missed.rating()).isEqualTo(1168);
        assertThat(missed.with(new AttemptResult("a", 1200, true, null)).rating())
                .isEqualTo(1168);
        assertThat(missed.with(new AttemptResult("b", 0, true, null)).rating()).isEqualTo(1168);
    }

    @Test
    void aMissGoesToTheBackOfTheQueueAndASolveLeavesIt() {
        PuzzleProgress progress = new PuzzleProgress(List.of(
                new AttemptResult("a", 0, false, null),
                new AttemptResult("b", 0, false, null),
                new AttemptResult("c", 0, false, null),
                new AttemptResult("a", 0, false, null),
                new AttemptResult("c", 0, true, null)));

        assertThat(progress.missedQueue()).containsExactly("b", "a");
        assertThat(progress.isSolved("c")).isTrue();
    }
}
