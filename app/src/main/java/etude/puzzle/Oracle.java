package etude.puzzle;

import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.search.Analysis;
import etude.search.Limits;
import etude.search.Prover;
import etude.search.Solver;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/**
 * The prover and the solver as puzzles use them: on one thread and limited by nodes, never by time, so that the same
 * questions always get the same answers. Whatever uses it throws {@link CancellationException} when told to stop.
 */
public final class Oracle {
    private static final int PROVER_MEGABYTES = 16;
    private static final int SOLVER_MEGABYTES = 2;

    private final Prover prover;
    private final Solver solver = new Solver(1, SOLVER_MEGABYTES);
    private final BooleanSupplier stop;

    public Oracle(BooleanSupplier stop) {
        this(PROVER_MEGABYTES, stop);
    }

    private Oracle(int proverMegabytes, BooleanSupplier stop) {
        this.prover = new Prover(proverMegabytes);
        this.stop = stop;
    }

    /** One that remembers nothing of this one's proofs, to tell what a short proof costs from scratch. */
    Oracle fresh() {
        return new Oracle(1, stop);
    }

    TurnProver proofs(long nodes) {
        return new TurnProver(prover, nodes, stop);
    }

    /** The pruned search's best lines, untouched by what it searched before. Never a proof. */
    Analysis estimate(Position position, Limits limits) {
        solver.clear();
        return estimateOn(position, limits);
    }

    /** Like {@link #estimate}, but building on the searches before it. */
    Analysis estimateOn(Position position, Limits limits) {
        Analysis analysis = solver.analyse(position, limits.withProofs(Limits.Proofs.OFF), stop, snapshot -> {});
        if (stop.getAsBoolean()) {
            throw new CancellationException();
        }
        return analysis;
    }

    /** The stored first turn, or else the solver's choice. */
    Line keyOf(Puzzle puzzle) {
        return puzzle.key()
                .orElseGet(() -> choice(estimate(puzzle.start(), Limits.NONE.withNodes(Verifier.BEST_NODES))));
    }

    /** The first turn of the best line. */
    static Line choice(Analysis analysis) {
        return Line.firstTurnOf(analysis.position(), analysis.best().moves());
    }

    /** A side's estimated win chance. */
    double chance(Position position, Side side, long nodes) {
        return estimate(position, Limits.NONE.withNodes(nodes)).winChance(side);
    }
}
