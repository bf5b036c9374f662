package etude.puzzle.outline;

import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Verdict;
import etude.idea.Explanation;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.Tactics;
import etude.study.PuzzleSpec.Goal;
import java.util.Optional;

/**
 * A turn that is said to win, or to be the only one that avoids a loss.
 *
 * @param line begins with that turn. If it goes on with a real defence and a fastest answer, the outline gives the same answer
 * @param goal not {@link Goal#BEST}, which has no proof
 * @param turns N of the win, or of the loss that is avoided
 */
public record OutlineRequest(Line line, Goal goal, int turns, Tactics tactics) {
    public Line key() {
        return line.firstTurn();
    }

    /** Empty for a puzzle that has no proof, or no key. */
    public static Optional<OutlineRequest> of(Puzzle puzzle, Tactics tactics) {
        return puzzle.solution()
                .filter(line -> puzzle.spec().isProvable())
                .map(line -> new OutlineRequest(line, puzzle.goal(), puzzle.turns(), tactics));
    }

    /** Of the win or the only defence that an explanation speaks of. A turn that loses is explained by the other side's win. */
    public static Optional<OutlineRequest> of(Explanation explanation, Tactics tactics) {
        ValuedLine played = explanation.played();
        Verdict rival = explanation.rival().verdict();
        if (explanation.conclusion() == Explanation.Conclusion.THREAT) {
            return winBy(played.line(), played.verdict(), tactics);
        }
        if (played.verdict().kind() == Verdict.Kind.LOSS) {
            return winBy(explanation.refutation(), played.verdict().opposite(), tactics);
        }
        return winBy(played.line(), played.verdict(), tactics)
                .or(() -> winBy(explanation.rival().line(), rival, tactics))
                .or(() -> explanation.conclusion() == Explanation.Conclusion.BEST && rival.kind() == Verdict.Kind.LOSS
                        ? Optional.of(new OutlineRequest(played.turn(), Goal.DEFEND, rival.turns(), tactics))
                        : Optional.empty());
    }

    /** Empty unless the verdict is a win for the side that begins the line, and that holds a whole turn. */
    public static Optional<OutlineRequest> winBy(Line line, Verdict verdict, Tactics tactics) {
        return Optional.of(line.firstTurn())
                .filter(key -> verdict.kind() == Verdict.Kind.WIN && !key.isEmpty() && key.endsTurn())
                .map(key -> new OutlineRequest(line, Goal.WIN, verdict.turns(), tactics));
    }

    /** A win in 1 has no threat, defence or try. */
    public boolean isWinInOne() {
        return goal == Goal.WIN && turns == 1;
    }

    /**
     * Empty if the turn is proven not to do what is said of it.
     *
     * @throws UndecidedException if the prover cannot tell
     */
    public Optional<Outline> search(PuzzleSearch search) {
        return Outliner.outline(this, search, Outliner.USUAL_NODES);
    }
}
