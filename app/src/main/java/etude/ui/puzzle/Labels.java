package etude.ui.puzzle;

import etude.puzzle.Difficulty;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleTheme;
import etude.puzzle.Tactics;
import etude.text.Messages;
import java.util.Locale;
import java.util.stream.Collectors;

/** Words that the puzzle views share. */
final class Labels {
    static final String DIFFICULTY_METHOD = Messages.get("puzzle.difficultyIsEstimate");

    private Labels() {}

    /** {@code EASY} becomes "Easy". */
    static String of(Enum<?> constant) {
        return constant.name().charAt(0) + constant.name().substring(1).toLowerCase(Locale.ROOT);
    }

    /** Empty if the puzzle has no estimate. */
    static String difficulty(Puzzle puzzle) {
        int rating = puzzle.spec().difficulty();
        return rating == 0
                ? ""
                : Messages.get("puzzle.estimatedDifficulty", String.valueOf(rating), of(Difficulty.of(rating)));
    }

    static String themes(Puzzle puzzle, Tactics tactics) {
        return puzzle.themes(tactics).stream().map(PuzzleTheme::title).collect(Collectors.joining(" · "));
    }
}
