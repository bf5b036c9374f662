package etude.analysis;

import etude.search.solver.Solver;

/** How much of the computer the solver may use, and how many lines it shows. Values out of range are brought into it. */
public record SolverOptions(int threads, int tableMegabytes, int lines) {
    public static final int MAX_THREADS = 64;
    public static final int MAX_LINES = 16;

    /** A third of the heap, which leaves room for a table that is being replaced. */
    public static final int MAX_TABLE_MEGABYTES =
            (int) Math.max(1, Math.min(8192, (Runtime.getRuntime().maxMemory() / 3) >> 20));

    /** For commands and the engine, which are often run side by side. */
    public static final SolverOptions DEFAULT = new SolverOptions(1, 64, 1);

    /** For the window, where someone waits for the answer. */
    public static final SolverOptions INTERACTIVE =
            DEFAULT.withThreads(threadsFor(Runtime.getRuntime().availableProcessors()));

    private static final int MOST_USUAL_THREADS = 8;

    public SolverOptions {
        threads = within(threads, MAX_THREADS);
        tableMegabytes = within(tableMegabytes, MAX_TABLE_MEGABYTES);
        lines = within(lines, MAX_LINES);
    }

    /** Both cores of a small machine; a larger one keeps one free. */
    static int threadsFor(int cores) {
        return cores <= 2 ? cores : Math.min(MOST_USUAL_THREADS, cores - 1);
    }

    private static int within(int value, int most) {
        return Math.max(1, Math.min(most, value));
    }

    public SolverOptions withThreads(int changed) {
        return new SolverOptions(changed, tableMegabytes, lines);
    }

    public SolverOptions withTableMegabytes(int changed) {
        return new SolverOptions(threads, changed, lines);
    }

    public SolverOptions withLines(int changed) {
        return new SolverOptions(threads, tableMegabytes, changed);
    }

    public Solver newSolver() {
        return new Solver(threads, tableMegabytes);
    }
}
