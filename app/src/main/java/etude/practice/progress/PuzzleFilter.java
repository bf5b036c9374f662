package etude.practice.progress;

import etude.game.Game;
import etude.idea.Idea;
import etude.practice.PuzzleEntry;
import etude.puzzle.Difficulty;
import etude.study.PuzzleSpec.Goal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which puzzles the browser shows. Null lets all through. */
public record PuzzleFilter(
        @Nullable Game game,
        @Nullable Goal goal,
        @Nullable Idea theme,
        @Nullable Difficulty difficulty,
        @Nullable Status status,
        boolean standardBoard) {

    public enum Status {
        UNSOLVED,
        MISSED,
        SOLVED
    }

    public List<PuzzleEntry> apply(List<PuzzleEntry> entries, PuzzleHistory history) {
        return entries.stream()
                .filter(entry -> fits(entry) && hasStatus(entry, history))
                .toList();
    }

    private boolean fits(PuzzleEntry entry) {
        return (game == null || game.equals(entry.puzzle().game()))
                && (!standardBoard || entry.standardBoard())
                && (goal == null || goal == entry.puzzle().goal())
                && (theme == null || entry.puzzle().shows(theme))
                && (difficulty == null || (entry.difficulty() > 0 && difficulty == Difficulty.of(entry.difficulty())));
    }

    private boolean hasStatus(PuzzleEntry entry, PuzzleHistory history) {
        return status == null
                || switch (status) {
                    case UNSOLVED -> !history.isSolved(entry.id());
                    case MISSED -> history.isMissed(entry.id());
                    case SOLVED -> history.isSolved(entry.id());
                };
    }
}
