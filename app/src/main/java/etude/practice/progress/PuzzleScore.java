package etude.practice.progress;

import etude.idea.Idea;
import etude.module.GameModules;
import etude.practice.PuzzleEntry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How the first attempts at some puzzles have gone. */
public record PuzzleScore(int solved, int tried) {
    /** For each idea of which a puzzle has been tried. */
    public static Map<Idea, PuzzleScore> byIdea(List<PuzzleEntry> entries, PuzzleHistory history, GameModules modules) {
        Map<Idea, PuzzleScore> scores = new HashMap<>();
        for (PuzzleEntry entry : entries) {
            Boolean solved = history.firstAttempts().get(entry.id());
            if (solved != null) {
                for (Idea idea : modules.get(entry.puzzle().game())
                        .ideas()
                        .withIds(entry.puzzle().spec().themes())) {
                    scores.merge(idea, new PuzzleScore(solved ? 1 : 0, 1), PuzzleScore::plus);
                }
            }
        }
        return scores;
    }

    private PuzzleScore plus(PuzzleScore other) {
        return new PuzzleScore(solved + other.solved, tried + other.tried);
    }
}
