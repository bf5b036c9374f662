package etude.analysis;

import etude.search.solver.Solver;
import org.jspecify.annotations.Nullable;

/** Keeps one solver, and what its table has learned, for as long as the options allow. Belongs to one thread. */
public final class SolverCache {
    private SolverOptions options = SolverOptions.DEFAULT;
    private @Nullable Solver solver;

    public Solver get(SolverOptions wanted) {
        if (solver == null || !wanted.withLines(1).equals(options.withLines(1))) {
            release();
            solver = wanted.newSolver();
            options = wanted;
        }
        return solver;
    }

    /** Lets go of the table's memory. */
    public void release() {
        solver = null;
    }
}
