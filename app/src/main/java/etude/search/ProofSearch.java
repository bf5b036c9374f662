package etude.search;

import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.game.Verdict;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Works towards a verdict on one position, a slice of nodes at a time. */
final class ProofSearch {
    private final Position position;
    private final Budget budget;
    private final Attack win;
    private final Attack loss;
    private int turns;
    private Verdict verdict = Verdict.UNKNOWN;
    private List<Move> line = List.of();

    ProofSearch(Position position, Prover prover) {
        this.position = position;
        budget = prover.budget();
        Side side = position.sideToMove();
        win = prover.attack(position, side, false);
        loss = prover.attack(position, side.opponent(), false);
    }

    void advance(int score, long nodes, BooleanSupplier stop) {
        budget.grant(nodes, stop);
        while (!isSettled() && !isExhausted()) {
            boolean won = win.succeeds(turns, Attack.FULL_EFFORT);
            if (won || loss.succeeds(turns, Attack.FULL_EFFORT)) {
                budget.grant(Long.MAX_VALUE, stop);
                List<Move> found = (won ? win : loss).line(turns, Attack.FULL_EFFORT);
                if (!found.isEmpty() && etude.game.Turn.firstOf(position, found).isComplete()) {
                    line = found;
                    verdict = won ? Verdict.win(turns, true) : Verdict.loss(turns, true);
                }
            }
            if (budget.isSpent()) {
                return;
            }
            turns++;
        }
    }

    Verdict verdict() {
        return verdict;
    }

    List<Move> line() {
        return line;
    }

    boolean isSettled() {
        return verdict.isProven();
    }

    boolean isExhausted() {
        return turns > Attack.MAX_TURNS;
    }
}
