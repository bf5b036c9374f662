package etude.analysis.review;

import etude.analysis.Turns;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.game.Turn;
import etude.game.Verdict;
import etude.search.Analysis;
import etude.search.Limits;
import etude.search.Solver;
import etude.study.Chapter;
import etude.study.Evaluation;
import etude.study.MovePath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/** Evaluates a chapter's main line between its turns. */
public final class Reviewer {
    /** How much longer to look before saying that a proven win has slipped. */
    private static final int SECOND_LOOK = 4;

    private final BiFunction<Position, Integer, Analysis> search;
    private final BooleanSupplier cancelled;

    /** Takes about {@code millis} a turn. */
    public Reviewer(Solver solver, long millis, BooleanSupplier cancelled) {
        this(
                (position, effort) ->
                        solver.analyse(position, Limits.NONE.withMillis(effort * millis), cancelled, unused -> {}),
                cancelled);
    }

    /** {@code search} is given a position and a multiple of the usual effort. */
    Reviewer(BiFunction<Position, Integer, Analysis> search, BooleanSupplier cancelled) {
        this.search = search;
        this.cancelled = cancelled;
    }

    /** Whether there is a game to review. A puzzle is none: its tree is its solution, and must gain no lines. */
    public static boolean isGame(Chapter chapter) {
        return chapter.puzzle() == null && !chapter.root().children().isEmpty();
    }

    /**
     * Works from the last turn to the first, so that the solver's table knows what came of each.
     *
     * @param progress is told the share that is done
     * @return empty if cancelled
     */
    public Optional<Findings> review(Chapter chapter, DoubleConsumer progress) {
        List<MovePath> paths = new ArrayList<>(List.of(MovePath.ROOT));
        List<Position> positions = new ArrayList<>(List.of(chapter.start()));
        for (Turn turn : Turns.of(chapter.start(), chapter.root().mainLine())) {
            paths.add(paths.get(paths.size() - 1).then(turn.moves()));
            positions.add(turn.after());
        }

        List<Standing> standings = new ArrayList<>();
        List<List<Move>> bestLines = new ArrayList<>();
        for (int i = paths.size() - 1; i >= 0 && !cancelled.getAsBoolean(); i--) {
            Analysis found = search.apply(positions.get(i), 1);
            standings.add(Standing.of(paths.get(i), found));
            bestLines.add(found.best().moves());
            progress.accept(standings.size() / (double) paths.size());
        }
        Collections.reverse(standings);
        Collections.reverse(bestLines);
        for (int i = 1; i < standings.size() && !cancelled.getAsBoolean(); i++) {
            standings.set(i, keepingProof(standings.get(i - 1), bestLines.get(i - 1), standings.get(i)));
        }
        for (int i = standings.size() - 2; i >= 0; i--) {
            standings.set(i, withHindsight(standings.get(i), bestLines.get(i), standings.get(i + 1)));
        }
        return cancelled.getAsBoolean()
                ? Optional.empty()
                : Optional.of(new Findings(new Review(standings), bestLines));
    }

    /** A proof holds on after the turn that it begins with, and a proven loss after any turn. */
    private Standing keepingProof(Standing before, List<Move> best, Standing after) {
        Side mover = before.position().sideToMove();
        Verdict proof = before.evaluation().verdict();
        if (!proof.isProven() || after.evaluation().verdict().isProven()) {
            return after;
        }
        if (before.isWonBy(mover.opponent())) {
            return won(after, mover.opponent(), proof.turns());
        }
        if (!isBest(before, best, after)) {
            return Standing.of(after.path(), search.apply(after.position(), SECOND_LOOK));
        }
        return proof.isDecisive()
                ? won(after, mover, proof.turns() - 1)
                : after.with(
                        new Evaluation(0.5, Verdict.DRAW, after.evaluation().depth()));
    }

    /**
     * A turn that is proven to win shows that there was a win. And the solver's own choice is never an error: if it
     * turned out worse than it looked, the earlier estimate was too hopeful.
     */
    private static Standing withHindsight(Standing before, List<Move> best, Standing after) {
        Side mover = before.position().sideToMove();
        if (before.evaluation().verdict().isProven()) {
            return before;
        }
        if (after.isWonBy(mover)) {
            int thisTurn = after.position().startsTurn() || after.position().isOver() ? 1 : 0;
            return won(before, mover, after.evaluation().verdict().turns() + thisTurn);
        }
        boolean tooHopeful = isBest(before, best, after) && before.pointsLostTo(after) > 0;
        return tooHopeful ? before.with(Findings.asEstimate(after.evaluation())) : before;
    }

    private static boolean isBest(Standing before, List<Move> best, Standing after) {
        int played = after.path().length() - before.path().length();
        return Turn.firstOf(before.position(), best).after().equals(after.position())
                || (played < best.size()
                        && before.path().then(best.subList(0, played)).equals(after.path()));
    }

    private static Standing won(Standing standing, Side winner, int turns) {
        Verdict verdict =
                winner == standing.position().sideToMove() ? Verdict.win(turns, false) : Verdict.loss(turns, false);
        return standing.with(new Evaluation(
                winner == Side.FIRST ? 1 : 0, verdict, standing.evaluation().depth()));
    }
}
