package etude.practice.progress;

import static org.assertj.core.api.Assertions.assertThat;

import etude.practice.PuzzleEntry;
import etude.practice.progress.PuzzleHistory.Attempt;
import etude.puzzle.Difficulty;
import etude.puzzle.Fixtures;
import etude.puzzle.Puzzle;
import etude.study.Chapter;
import etude.study.PuzzleSpec;
import etude.study.PuzzleSpec.Goal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PlaylistTest {
    private final List<PuzzleEntry> entries =
            List.of(entry("a", 700), entry("b", 1200), entry("c", 1400), entry("d", 2200));
    private final PuzzleHistory progress = new PuzzleHistory(List.of(
            new Attempt("b", 0, true, null), new Attempt("d", 0, false, null), new Attempt("a", 0, false, null)));

    @Test
    void goesOnFromTheChosenPuzzleAndRound() {
        assertThat(ids(Playlist.from(entries, 2))).containsExactly("c", "d", "a", "b");
    }

    @Test
    void atOnesLevelComeNewThenMissedThenSolvedPuzzles() {
        assertThat(ids(Playlist.byRating(entries))).containsExactly("c", "a", "d", "b");
    }

    @Test
    void theFilterKnowsWhatIsSolvedAndMissed() {
        PuzzleFilter easy = new PuzzleFilter(null, null, null, Difficulty.EASY, PuzzleFilter.Status.UNSOLVED);
        PuzzleFilter missed = new PuzzleFilter(null, null, null, null, PuzzleFilter.Status.MISSED);

        assertThat(easy.apply(entries, progress)).map(PuzzleEntry::id).containsExactly("a");
        assertThat(missed.apply(entries, progress)).map(PuzzleEntry::id).containsExactly("a", "d");
    }

    private List<String> ids(Playlist playlist) {
        List<String> ids = new ArrayList<>();
        while (playlist.size() > 0) {
            ids.add(playlist.next(progress).id());
        }
        return ids;
    }

    private static PuzzleEntry entry(String id, int difficulty) {
        Chapter chapter =
                Fixtures.puzzle(Fixtures.ATAXX_WIN_IN_2, Goal.WIN, 2, "").chapter();
        PuzzleSpec spec = new PuzzleSpec(Goal.WIN, 2, List.of(), difficulty, List.of(), Map.of());
        return new PuzzleEntry(new Puzzle(chapter.withPuzzle(spec)), id);
    }
}
