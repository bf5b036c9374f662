package etude.puzzle.compose;

import etude.game.Line;
import etude.game.Position;
import etude.puzzle.BestTurns;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.TurnProver;
import etude.search.solver.Analysis;
import etude.study.PuzzleSpec.Goal;
import java.util.List;
import java.util.Optional;

/**
 * A goal that a position might be set with, and a turn that meets it: a puzzle not yet written out.
 *
 * @param turns as in {@link etude.study.PuzzleSpec}
 */
public record PuzzleCandidate(Position start, Goal goal, int turns, Line key) {
    public PuzzleCandidate {
        turns = goal == Goal.BEST && turns == 1 ? 0 : turns;
    }

    /** The shortest win, if there is one in at most {@code most} turns. */
    public static Optional<PuzzleCandidate> win(Position start, int most, TurnProver proofs) {
        Optional<Integer> least = proofs.leastWin(start, start.sideToMove(), most);
        if (least.isEmpty()) {
            return Optional.empty();
        }
        int turns = least.get();
        return Optional.of(new PuzzleCandidate(
                start, Goal.WIN, turns, proofs.winningTurns(start, turns, 1).get(0)));
    }

    /** The shortest loss that just one turn avoids, if there is one in at most {@code most} turns. */
    public static Optional<PuzzleCandidate> defence(Position start, int most, TurnProver proofs) {
        if (TurnProver.turnsThat(start, after -> true, 2).size() < 2) {
            return Optional.empty();
        }
        for (int turns = 1; turns <= most; turns++) {
            List<Line> saving = proofs.savingTurns(start, turns, 2);
            if (saving.size() < 2) {
                return saving.isEmpty()
                        ? Optional.empty()
                        : Optional.of(new PuzzleCandidate(start, Goal.DEFEND, turns, saving.get(0)));
            }
        }
        return Optional.empty();
    }

    /** A best turn with as many more after it as stand out too. Another goal stays as it is. */
    public PuzzleCandidate lengthened(PuzzleSearch search) {
        return goal == Goal.BEST ? withTurns(BestTurns.length(key, search)) : this;
    }

    public PuzzleCandidate withTurns(int changed) {
        return new PuzzleCandidate(start, goal, changed, key);
    }

    /** The solver's first choice, however small its lead. */
    public static PuzzleCandidate best(Analysis analysis) {
        return new PuzzleCandidate(analysis.position(), Goal.BEST, 0, PuzzleSearch.choice(analysis));
    }
}
