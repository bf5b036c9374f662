package etude.practice;

import etude.game.Line;
import etude.game.Symmetries;
import etude.puzzle.JudgedTurn;
import etude.puzzle.JudgedTurn.Decision;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleJudge;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.Tactics;
import etude.puzzle.TurnProver;
import etude.puzzle.outline.Outline;
import etude.puzzle.outline.OutlineRequest;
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
    private final PuzzleSearch search;
    private final PuzzleJudge judge;
    private final Grader grader;
    private final Monitor monitor;

    /** @param search must stop when the monitor is cancelled */
    public PuzzleTurnChecker(Puzzle puzzle, PuzzleSearch search, Grader grader, Monitor monitor) {
        this.puzzle = puzzle;
        this.search = search;
        this.judge = new PuzzleJudge(puzzle, search);
        this.grader = grader;
        this.monitor = monitor;
    }

    /** Proves ahead what would otherwise hold up the first reply. */
    public void prepare() {
        judge.prepare();
    }

    /** In a win or a run of best turns, how many turns the user has left, the coming one included. */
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
                : checkBestTurn(turn, solution(lead).firstTurn(), turnsLeft(lead) - 1);
    }

    /** The key is always right, whatever today's evaluation makes of it. Another good turn ends a run, which holds only for the key. */
    private Result checkBestTurn(Line turn, Line key, int turnsLeft) {
        if (Symmetries.sameEnd(turn, key)) {
            return new Result(
                    turnsLeft > 0
                            ? judge.continueRun(turn.end(), turnsLeft)
                            : new JudgedTurn(Decision.SOLVED, List.of(), Messages.get("practice.puzzle.key")),
                    null);
        }
        if (turn.endsInWin()) {
            return new Result(judge.ruleByProof(turn.end()).orElseThrow(), null);
        }
        Grade grade = grader.gradeBeside(turn, key, monitor);
        // The key is worth this much at least. A search that finds less has not understood it, and would pass any turn.
        if (grade.isGood() && grade.explanation().after() >= PuzzleSearch.BEST_MARGIN) {
            return new Result(new JudgedTurn(Decision.SOLVED, List.of(), Messages.get("practice.puzzle.asGood")), null);
        }
        return judge.ruleByProof(turn.end())
                .map(proven -> new Result(proven, null))
                .orElse(new Result(new JudgedTurn(Decision.WRONG, grade.reply(), grade.lossInWords()), grade));
    }

    /** With the puzzle's own themes as its ideas. Empty if the goal has no proof, or is a win in 1, which the board explains. */
    public Optional<Outline> outline(Line solution, Tactics tactics) {
        return Optional.of(new OutlineRequest(solution, puzzle.goal(), puzzle.turns(), tactics))
                .filter(request -> puzzle.spec().isProvable() && !request.isWinInOne())
                .flatMap(request -> TurnProver.ifCheap(() -> request.search(search)))
                .map(found -> puzzle.themes(tactics).isEmpty() ? found : found.withIdeas(puzzle.themes(tactics)));
    }
}
