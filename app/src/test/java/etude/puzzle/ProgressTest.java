package etude.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import etude.puzzle.Progress.Result;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProgressTest {
    @Test
    void onlyTheFirstAttemptAtARatedPuzzleMovesTheRating() {
        Progress missed = Progress.NONE.with(new Result("a", 1200, false));

        assertThat(Progress.NONE.with(new Result("a", 1200, true)).rating()).isEqualTo(1232);
        assertThat(missed.rating()).isEqualTo(1168);
        assertThat(missed.with(new Result("a", 1200, true)).rating()).isEqualTo(1168);
        assertThat(missed.with(new Result("b", 0, true)).rating()).isEqualTo(1168);
    }

    @Test
    void aMissGoesToTheBackOfTheQueueAndASolveLeavesIt() {
        Progress progress = new Progress(List.of(
                new Result("a", 0, false),
                new Result("b", 0, false),
                new Result("c", 0, false),
                new Result("a", 0, false),
                new Result("c", 0, true)));

        assertThat(progress.missedQueue()).containsExactly("b", "a");
        assertThat(progress.isSolved("c")).isTrue();
    }
}
