package etude.study;

import java.util.List;
import java.util.Map;

/**
 * What makes a chapter a puzzle. Its title is the chapter's name, its text the comment on the start, and its solution
 * the move tree.
 *
 * @param turns N of "win in N" or of the loss to be avoided. For {@link Goal#BEST}, how many best turns in a row are
 *     asked for, or 0 for just one
 * @param difficulty an estimate on a rating scale; 0 if there is none
 * @param hints the composer's own, shown before the computed ones
 * @param unknownFields fields of the file that this version does not know, as JSON text by name
 */
public record PuzzleSpec(
        Goal goal,
        int turns,
        List<String> themes,
        int difficulty,
        List<String> hints,
        Map<String, String> unknownFields) {
    public enum Goal {
        WIN,
        DEFEND,
        BEST
    }

    public PuzzleSpec {
        themes = List.copyOf(themes);
        hints = List.copyOf(hints);
        unknownFields = OrderedMaps.copyOf(unknownFields);
    }

    public PuzzleSpec withDifficulty(int changed) {
        return new PuzzleSpec(goal, turns, themes, changed, hints, unknownFields);
    }

    public PuzzleSpec withThemes(List<String> changed) {
        return new PuzzleSpec(goal, turns, changed, difficulty, hints, unknownFields);
    }

    /** Whether the goal is of a kind that is proven, and not the solver's judgement. */
    public boolean isProvable() {
        return goal != Goal.BEST;
    }
}
