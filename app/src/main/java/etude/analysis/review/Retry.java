package etude.analysis.review;

import etude.analysis.Turns;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.search.Limits;
import etude.search.Solver;
import etude.study.MovePath;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A second try at a turn that a review faulted. */
public record Retry(ReviewedTurn error) {
    private static final long MILLIS = 600;

    public Side side() {
        return error.mover();
    }

    /** What to tell the player at the start. It does not give the answer away. */
    public String task() {
        Position position = error.before().position();
        return "The game went " + Turns.text(position, error.moves()) + " (" + Remark.change(error)
                + "). Find something better for " + position.game().sideName(side()) + ".";
    }

    /** Says how another whole turn compares. */
    public String assess(List<Move> turn, Solver solver, BooleanSupplier stop) {
        Position after = error.before().position().playAll(turn);
        if (after.equals(error.after().position())) {
            return "That is what happened in the game. Take it back to try another way.";
        }
        MovePath path = error.before().path().then(turn);
        ReviewedTurn attempt = new ReviewedTurn(
                error.before(),
                Standing.of(path, solver.analyse(after, Limits.NONE.withMillis(MILLIS), stop, unused -> {})));
        String change = " (" + Remark.change(attempt) + "). ";
        return attempt.judgement()
                .map(judgement -> "The solver calls that " + judgement.withArticle() + change
                        + "Take it back to try another way, or play on.")
                .orElse("Well found: that keeps your chances" + change + "Now play it out.");
    }
}
