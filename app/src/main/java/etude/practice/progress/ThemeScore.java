package etude.practice.progress;

import etude.game.Game;
import etude.idea.Idea;
import etude.practice.PuzzleEntry;
import etude.puzzle.Tactics;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** How first attempts at the puzzles of one theme have gone. */
public record ThemeScore(Game game, Idea theme, int solved, int tried) {
    /** Fewer attempts say nothing of a weakness. */
    public static final int LEAST_TRIED = 3;

    /** The themes that have been tried often enough, the weakest first. */
    public static List<ThemeScore> weakestFirst(
            List<PuzzleEntry> entries, PuzzleHistory history, Function<Game, Tactics> tactics) {
        Map<String, Boolean> first = history.firstAttempts();
        Map<String, ThemeScore> scores = new TreeMap<>();
        for (PuzzleEntry entry : entries) {
            Boolean solved = first.get(entry.id());
            Game game = entry.puzzle().game();
            if (solved != null) {
                entry.puzzle()
                        .themes(tactics.apply(game))
                        .forEach(theme -> scores.merge(
                                game.id() + " " + theme.id(),
                                new ThemeScore(game, theme, solved ? 1 : 0, 1),
                                ThemeScore::plus));
            }
        }
        return scores.values().stream()
                .filter(score -> score.tried >= LEAST_TRIED)
                .sorted(Comparator.comparingDouble(ThemeScore::share))
                .toList();
    }

    private ThemeScore plus(ThemeScore other) {
        return new ThemeScore(game, theme, solved + other.solved, tried + other.tried);
    }

    public double share() {
        return solved / (double) tried;
    }
}
