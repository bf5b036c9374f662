package etude.practice.progress;

import etude.idea.Idea;
import etude.module.GameModules;
import etude.practice.PuzzleCatalogue;
import etude.practice.PuzzleEntry;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** How the first attempts at some puzzles have gone. */
public record PuzzleScore(int solved, int tried) {
    /** For each idea of which a puzzle has been tried. */
    public static Map<Idea, PuzzleScore> byIdea(PuzzleCatalogue catalogue, PuzzleHistory history, GameModules modules)
            throws IOException {
        Map<Idea, PuzzleScore> scores = new HashMap<>();
        Map<String, Boolean> solved = history.firstAttempts();
        for (PuzzleEntry entry : catalogue.withIds(solved.keySet())) {
            PuzzleScore one = new PuzzleScore(solved.getOrDefault(entry.id(), false) ? 1 : 0, 1);
            for (Idea idea : modules.get(entry.puzzle().game())
                    .ideas()
                    .withIds(entry.puzzle().spec().themes())) {
                scores.merge(idea, one, PuzzleScore::plus);
            }
        }
        return scores;
    }

    private PuzzleScore plus(PuzzleScore other) {
        return new PuzzleScore(solved + other.solved, tried + other.tried);
    }
}
