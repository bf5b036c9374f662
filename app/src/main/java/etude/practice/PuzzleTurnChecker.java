package etude.practice;

import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Verdict;
import etude.idea.Explainer;
import etude.idea.Explanation;
import etude.idea.Reason;
import etude.puzzle.JudgedTurn;
import etude.puzzle.JudgedTurn.Decision;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleJudge;
import etude.puzzle.PuzzleSearch;
import etude.study.PuzzleSpec.Goal;
import etude.task.Monitor;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Checks the turns of one puzzle, for the window and for exported pages alike: by the {@link PuzzleJudge} where the goal can
 * be proven, and else by the {@link Grader}. A {@code lead} is the moves from the puzzle's start to a turn of the user's.
 * For one thread at a time.
 */
public final class PuzzleTurnChecker {
    /** The grade is null unless the turn is wrong by an estimate. */
    public record Result(JudgedTurn judged, @Nullable Grade grade) {}

    private final Puzzle puzzle;
    private final PuzzleJudge judge;
    private final Grader grader;
    private final Monitor monitor;

    /** @param search must stop when the monitor is cancelled */
    public PuzzleTurnChecker(Puzzle puzzle, PuzzleSearch search, Grader grader, Monitor monitor) {
        this.puzzle = puzzle;
        this.judge = new PuzzleJudge(puzzle, search);
        this.grader = grader;
        this.monitor = monitor;
    }

    /** Proves ahead what would otherwise hold up the first reply. */
    public void prepare() {
        judge.prepare();
    }

    /** In a win, how many turns the user has left, the coming one included. */
    public int turnsLeft(Line lead) {
        return puzzle.turns() - lead.turns().size() / 2;
    }

    /** A way to meet the goal; empty if an unsound puzzle has none. */
    public Line solution(Line lead) {
        return new Line(lead.end(), judge.solution(lead.end(), turnsLeft(lead)));
    }

    public Result check(Line lead, Line turn) {
        return puzzle.spec().isProvable()
                ? new Result(judge.rule(turn.end(), turnsLeft(lead) - 1), null)
                : checkBestTurn(turn, solution(lead).firstTurn());
    }

    /** The key is always right, whatever today's evaluation makes of it. */
    private Result checkBestTurn(Line turn, Line key) {
        if (Symmetries.sameEnd(turn, key)) {
            return new Result(new JudgedTurn(Decision.SOLVED, List.of(), Messages.get("practice.puzzle.key")), null);
        }
        if (turn.endsInWin()) {
            return new Result(judge.ruleByProof(turn.end()).orElseThrow(), null);
        }
        Grade grade = grader.grade(turn, monitor);
        if (grade.isGood()) {
            // The key may be deeper than the solver's own choice.
            grade = grader.against(grade, key, monitor);
        }
        // The key is worth this much at least. A search that finds less has not understood it, and would pass any turn.
        if (grade.isGood() && grade.explanation().after() >= PuzzleSearch.BEST_MARGIN) {
            return new Result(new JudgedTurn(Decision.SOLVED, List.of(), Messages.get("practice.puzzle.asGood")), null);
        }
        return judge.ruleByProof(turn.end())
                .map(proven -> new Result(proven, null))
                .orElse(new Result(new JudgedTurn(Decision.WRONG, grade.reply(), grade.lossInWords()), grade));
    }

    /**
     * Why a turn that is proven wrong fails; empty if the board says it all.
     *
     * @param refuted the turn and the judge's answer, with which the refutation begins so that the words fit the board
     */
    public Optional<Explanation> whyNot(Line lead, Line refuted) {
        Line solution = solution(lead);
        List<Line> turns = refuted.turns();
        if (solution.isEmpty() || turns.size() < 2) {
            return Optional.empty();
        }
        ValuedLine tried = explainer().value(turns.get(1), monitor::isCancelled).precededBy(turns.get(0));
        if (refuted.end().isOver()) {
            tried = tried.seenIn(refuted);
        }
        Explanation found = explainer().compare(tried, valued(solution, turnsLeft(lead)), monitor::isCancelled);
        List<Reason> reasons = found.conclusion() == Explanation.Conclusion.WORSE ? found.reasons() : List.of();
        return Optional.of(new Explanation(Explanation.Conclusion.WORSE, found.played(), found.rival(), reasons));
    }

    /** Why a whole solution works; empty if the search does not bear it out. */
    public Optional<Explanation> why(Line solution) {
        Explanation found = grader.grade(solution.firstTurn(), monitor).explanation();
        return found.conclusion() == Explanation.Conclusion.WORSE ? Optional.empty() : Optional.of(found);
    }

    /** A win is proven in the puzzle's number of turns. The solver may add that none is shorter. */
    private ValuedLine valued(Line solution, int turns) {
        ValuedLine searched = explainer().value(solution.firstTurn(), monitor::isCancelled);
        if (puzzle.goal() != Goal.WIN) {
            return searched;
        }
        boolean shortest = searched.verdict().equals(Verdict.win(turns, true));
        return ValuedLine.proven(solution, Verdict.win(turns, shortest));
    }

    private Explainer explainer() {
        return grader.explainer(puzzle.game());
    }
}
