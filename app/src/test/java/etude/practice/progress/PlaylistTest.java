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
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlaylistTest {
    private final List<PuzzleEntry> entries =
            List.of(entry("a", 700), entry("b", 1200), entry("c", 1400), entry("d", 2200));
    private final PuzzleHistory progress = new PuzzleHistory(List.of(
            new Attempt("b", 0, true, null), new Attempt("d", 0, false, null), new Attempt("a", 0, false, null)));

    @Test
    void theStandardBoardHasTheUsualSizeAndNoObstacle() {
        List<PuzzleEntry> entries = Stream.of(
                        "x5o/7/7/3x3/7/7/o5x o 0 1",
                        "x5o/7/7/3-3/7/7/o5x x 0 1",
                        Fixtures.ATAXX_WIN_IN_2,
                        Fixtures.TZAAR_WIN_IN_2)
                .map(position -> PuzzleEntry.of(Fixtures.puzzle(position, PuzzleSpec.Goal.BEST, 0, "")))
                .toList();

        assertThat(new PuzzleFilter(null, null, null, null, null, true).apply(entries, progress))
                .containsExactly(entries.get(0), entries.get(3));
    }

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
        PuzzleFilter easy = new PuzzleFilter(null, null, null, Difficulty.EASY, PuzzleFilter.Status.UNSOLVED, false);
        PuzzleFilter missed = new PuzzleFilter(null, null, null, null, PuzzleFilter.Status.MISSED, false);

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
        return new PuzzleEntry(new Puzzle(chapter.withPuzzle(spec)), id, true);
    }
}
