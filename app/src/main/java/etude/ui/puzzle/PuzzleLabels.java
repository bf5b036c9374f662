package etude.ui.puzzle;

import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleTheme;
import etude.puzzle.Tactics;
import etude.study.PuzzleSpec.Goal;
import etude.text.Messages;
import etude.workspace.puzzle.PuzzleFilter.Status;
import java.util.stream.Collectors;

/** Words that the puzzle views share. */
final class PuzzleLabels {
    static final String DIFFICULTY_METHOD = Messages.get("puzzle.difficultyIsEstimate");

    private PuzzleLabels() {}

    static String of(Goal goal) {
        return switch (goal) {
            case WIN -> Messages.get("puzzle.win");
            case DEFEND -> Messages.get("puzzle.defend");
            case BEST -> Messages.get("puzzle.best");
        };
    }

    static String of(Status status) {
        return switch (status) {
            case UNSOLVED -> Messages.get("puzzle.unsolved");
            case MISSED -> Messages.get("puzzle.missed");
            case SOLVED -> Messages.get("puzzle.solved");
        };
    }

    static String themes(Puzzle puzzle, Tactics tactics) {
        return puzzle.themes(tactics).stream().map(PuzzleTheme::title).collect(Collectors.joining(" · "));
    }
}
