package etude.puzzle.mine;

import etude.puzzle.Difficulty;
import etude.puzzle.Puzzle;
import etude.study.PuzzleSpec.Goal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A puzzle that may join a pack, with what the choice goes by.
 *
 * @param shown the ideas that its line shows
 * @param named the idea that its explanation names; empty if that names none, or has not been asked for
 * @param byRuleOfThumb the chance that the game's rule of thumb finds its key
 */
record PackEntry(
        Puzzle puzzle,
        List<String> shown,
        Optional<String> named,
        boolean middlegame,
        boolean plain,
        double byRuleOfThumb) {
    private static final int LONG_TURNS = 3;

    PackEntry naming(Optional<String> idea) {
        return new PackEntry(puzzle, shown, idea, middlegame, plain, byRuleOfThumb);
    }

    /** The named one first. */
    List<String> ideas() {
        return Stream.concat(named.stream(), shown.stream()).distinct().toList();
    }

    boolean isLong() {
        return puzzle.goal() != Goal.DEFEND && puzzle.turns() >= LONG_TURNS;
    }

    boolean isEasy() {
        return Difficulty.of(difficulty()) == Difficulty.EASY;
    }

    boolean isBestTurn() {
        return puzzle.goal() == Goal.BEST;
    }

    PuzzleKind kind() {
        return PuzzleKind.of(puzzle.goal(), puzzle.turns());
    }

    int difficulty() {
        return puzzle.spec().difficulty();
    }
}
