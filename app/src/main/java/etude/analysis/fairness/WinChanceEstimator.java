package etude.analysis.fairness;

import etude.game.Position;
import etude.game.Side;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.search.solver.Solver;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/** Win chances from a search of so many nodes, each untouched by the ones before. For one thread. */
public final class WinChanceEstimator {
    private static final int TABLE_MEGABYTES = 2;

    private final Solver solver = new Solver(1, TABLE_MEGABYTES);
    private final BooleanSupplier stop;

    public WinChanceEstimator(BooleanSupplier stop) {
        this.stop = stop;
    }

    /** Throws {@link CancellationException} once told to stop. */
    public double chance(Position position, Side side, long nodes) {
        solver.clear();
        Analysis analysis = solver.analyse(
                position, SearchLimits.NONE.withNodes(nodes).withProofs(SearchLimits.Proofs.OFF), stop, unused -> {});
        if (stop.getAsBoolean()) {
            throw new CancellationException();
        }
        return analysis.winChance(side);
    }

    /** How far the chances are from even, from 0 to a half. */
    public double bias(Position position, long nodes) {
        return Math.abs(chance(position, Side.FIRST, nodes) - 0.5);
    }
}
