package etude.puzzle;

import etude.analysis.explain.Explainer;
import etude.analysis.explain.Explanation;
import etude.analysis.explain.Measure;
import etude.analysis.explain.Reason;
import etude.analysis.explain.Reasons;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Position;
import etude.game.Verdict;
import etude.study.PuzzleSpec.Goal;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Says why a try at a puzzle fails, and why a solution works. */
public record PuzzleExplainer(Explainer explainer, PuzzleJudge judge) {
    /** For each search of an explanation that comes after every try, and so must not keep the user waiting. */
    public static final long PROMPT_NODES = 80_000;

    private static final Reasons JUST_THE_ENDING = new Reasons() {};

    /**
     * Empty while the attempt goes on or the board says it all, and for a solution that a short search does not bear out.
     *
     * @param attempt just after a ruling, or after giving up
     */
    public Optional<Explanation> explain(Attempt attempt, BooleanSupplier stop) {
        Line whole = attempt.played().then(attempt.toShow());
        return switch (attempt.stage()) {
            case WRONG -> whyNot(attempt, whole, stop);
            case SOLVED, GIVEN_UP -> why(attempt.puzzle(), whole, stop);
            case TO_PLAY, JUDGING, SLOWER, NOT_IN_TIME -> Optional.empty();
        };
    }

    /** The refutation begins with the judge's own answer, so that the words fit the board. */
    private Optional<Explanation> whyNot(Attempt attempt, Line whole, BooleanSupplier stop) {
        Position start = attempt.turnStart();
        Line solution = new Line(start, judge.solution(start, attempt.turnsLeft()));
        Line refuted = new Line(
                start, whole.moves().subList(attempt.accepted(), whole.moves().size()));
        List<Line> turns = refuted.turns();
        if (solution.isEmpty() || turns.size() < 2) {
            return Optional.empty();
        }
        ValuedLine tried = explainer.value(turns.get(1), stop).precededBy(turns.get(0));
        if (refuted.end().isOver()) {
            tried = tried.seenIn(refuted);
        }
        Explanation found =
                explainer.compare(tried, valued(attempt.puzzle(), solution, attempt.turnsLeft(), stop), stop);
        List<Reason> telling = telling(found);
        if (telling.isEmpty()) {
            telling = telling(Explanation.of(found.played(), found.rival(), JUST_THE_ENDING));
        }
        return Optional.of(new Explanation(Explanation.Conclusion.WORSE, found.played(), found.rival(), telling));
    }

    /** Those that read well alone. That the other side survives explains no lost game, and that the game goes on explains nothing. */
    private static List<Reason> telling(Explanation found) {
        boolean lost = found.played().verdict().kind() == Verdict.Kind.LOSS;
        return found.reasons().stream()
                .filter(reason -> found.conclusion() == Explanation.Conclusion.WORSE)
                .filter(reason -> reason.side() == found.position().sideToMove()
                        || lost == reason.measure().equals(Measure.LOST))
                .toList();
    }

    private Optional<Explanation> why(Puzzle puzzle, Line solution, BooleanSupplier stop) {
        Explanation found = explainer.explain(valued(puzzle, solution, puzzle.turns(), stop), stop);
        return Optional.of(found).filter(unused -> found.conclusion() != Explanation.Conclusion.WORSE);
    }

    /** A win is proven in the puzzle's number of turns. The solver may add that none is shorter. */
    private ValuedLine valued(Puzzle puzzle, Line solution, int turns, BooleanSupplier stop) {
        ValuedLine searched = explainer.value(solution.firstTurn(), stop);
        if (puzzle.goal() != Goal.WIN) {
            return searched;
        }
        Verdict won = Verdict.win(turns, false);
        return ValuedLine.proven(
                solution, searched.verdict().equals(Verdict.win(turns, true)) ? searched.verdict() : won);
    }
}
