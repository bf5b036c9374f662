package etude.workspace.puzzle;

import etude.game.Game;
import etude.puzzle.Difficulty;
import etude.puzzle.PuzzleProgress;
import etude.puzzle.PuzzleTheme;
import etude.study.PuzzleSpec.Goal;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which puzzles the browser shows. Null lets all through. */
public record PuzzleFilter(
        @Nullable Game game,
        @Nullable Goal goal,
        @Nullable PuzzleTheme theme,
        @Nullable Difficulty difficulty,
        @Nullable Status status) {

    public enum Status {
        UNSOLVED,
        MISSED,
        SOLVED
    }

    public PuzzleFilter withStatus(Status changed) {
        return new PuzzleFilter(game, goal, theme, difficulty, changed);
    }

    /** In the order given, but missed puzzles in the order of their queue. */
    public List<PuzzleEntry> apply(List<PuzzleEntry> entries, PuzzleProgress progress) {
        Stream<PuzzleEntry> shown = entries.stream().filter(this::fits).filter(entry -> hasStatus(entry, progress));
        if (status != Status.MISSED) {
            return shown.toList();
        }
        List<String> queue = progress.missedQueue();
        return shown.sorted(Comparator.comparingInt(entry -> queue.indexOf(entry.id())))
                .toList();
    }

    private boolean fits(PuzzleEntry entry) {
        return (game == null || game.equals(entry.puzzle().game()))
                && (goal == null || goal == entry.puzzle().goal())
                && (theme == null || entry.puzzle().spec().themes().contains(theme.id()))
                && (difficulty == null || (entry.difficulty() > 0 && difficulty == Difficulty.of(entry.difficulty())));
    }

    private boolean hasStatus(PuzzleEntry entry, PuzzleProgress progress) {
        return status == null
                || switch (status) {
                    case UNSOLVED -> !progress.isSolved(entry.id());
                    case MISSED -> progress.isMissed(entry.id());
                    case SOLVED -> progress.isSolved(entry.id());
                };
    }
}
