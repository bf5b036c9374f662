package etude.analysis.live;

import etude.analysis.Analyser;
import etude.analysis.SolverCache;
import etude.analysis.SolverOptions;
import etude.analysis.values.MoveValueSearch;
import etude.analysis.values.MoveValues;
import etude.game.Position;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.search.solver.Solver;
import etude.task.Failure;
import etude.task.Monitor;
import etude.task.Worker;
import etude.text.Messages;
import java.io.IOException;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Analyses the latest position it was given, on threads of its own. No method waits: a new request overtakes the old
 * one. Its methods belong to one thread, which asks for {@link #snapshot}s at its own pace.
 */
public final class BackgroundSolver implements AutoCloseable {
    /**
     * How the latest request stands.
     *
     * @param analysis null until something is found
     * @param values null until there are some, and if none were asked for
     * @param outsideName who analyses, unless it is Etude's solver
     * @param failure why the analysis broke off, fit to show to a user
     */
    public record Snapshot(
            @Nullable Analysis analysis,
            @Nullable MoveValues values,
            @Nullable String outsideName,
            boolean running,
            @Nullable String failure) {}

    /** How long the moves are valued if the user has spared no thread for that. */
    private static final long VALUES_NANOS_ON_ONE_THREAD = 2_000_000_000L;

    private static final long WARM_UP_NANOS = 500_000_000;
    private static final int VALUES_MEGABYTES = 32;

    private final Queue<Runnable> updates = new ConcurrentLinkedQueue<>();
    private final Worker worker = new Worker("Solver", updates::add);
    private final Worker valuesWorker = new Worker("Move values", updates::add);
    private @Nullable Analysis analysis;
    private @Nullable MoveValues values;
    private @Nullable String outsideName;
    private @Nullable String failure;

    // Used only on the workers' threads.
    private final SolverCache solvers = new SolverCache();
    private final SolverCache valueSolvers = new SolverCache();
    private @Nullable Analyser inUse;

    public Snapshot snapshot() {
        for (Runnable update = updates.poll(); update != null; update = updates.poll()) {
            update.run();
        }
        return new Snapshot(analysis, values, outsideName, worker.isBusy() || valuesWorker.isBusy(), failure);
    }

    /**
     * Starts on a position, with {@code outside} if there is one and it understands the position.
     *
     * @param valuing whether one of the threads values every move meanwhile
     */
    public void analyse(Position position, SolverOptions options, @Nullable Analyser outside, boolean valuing) {
        pause();
        if (valuing && !position.isOver()) {
            valuesWorker.start(
                    monitor -> value(position, options, monitor), last -> values = last, why -> fail(why, options));
        }
        SolverOptions left = valuing ? options.withThreads(options.threads() - 1) : options;
        worker.start(
                monitor -> run(position, left, outside, monitor),
                last -> last.ifPresent(found -> analysis = found),
                why -> fail(why, options));
    }

    /** Has a game's model loaded and its search compiled, which would hold up the first values. Any request overtakes it. */
    public void warmUp(Position position) {
        valuesWorker.start(
                monitor -> value(position, new Solver(1, 1), WARM_UP_NANOS, monitor, unused -> {}),
                last -> {},
                logged -> {});
    }

    /** Stops analysing, and keeps the tables or the outside engine for later. */
    public void pause() {
        worker.cancel();
        valuesWorker.cancel();
        updates.clear();
        analysis = null;
        values = null;
        outsideName = null;
        failure = null;
    }

    /** Stops analysing, frees the tables and ends the outside engine. */
    public void release() {
        pause();
        valuesWorker.afterwards(valueSolvers::release);
        worker.afterwards(() -> {
            solvers.release();
            use(null);
        });
    }

    private MoveValues value(Position position, SolverOptions options, Monitor monitor) {
        Solver solver = valueSolvers.get(new SolverOptions(1, Math.min(VALUES_MEGABYTES, options.tableMegabytes()), 1));
        long nanos = options.threads() == 1 ? VALUES_NANOS_ON_ONE_THREAD : Long.MAX_VALUE;
        return value(position, solver, nanos, monitor, found -> monitor.post(() -> values = found));
    }

    private static MoveValues value(
            Position position, Solver solver, long nanos, Monitor monitor, Consumer<MoveValues> progress) {
        long start = System.nanoTime();
        return MoveValueSearch.run(
                position, solver, () -> monitor.isCancelled() || System.nanoTime() - start > nanos, progress);
    }

    /** Returns the solver's final analysis. An outside engine only reports as it goes. */
    private Optional<Analysis> run(
            Position position, SolverOptions options, @Nullable Analyser outside, Monitor monitor) throws IOException {
        use(outside);
        if (outside != null && outside.understands(position) && !position.isOver()) {
            outside.analyse(position, options, monitor::isCancelled, found -> publish(monitor, found, outside.name()));
            return Optional.empty();
        }
        SearchLimits limits = SearchLimits.NONE.withLines(options.lines()).withExactMargin(true);
        return Optional.of(solvers.get(options)
                .analyse(position, limits, monitor::isCancelled, found -> publish(monitor, found, null)));
    }

    private void use(@Nullable Analyser outside) {
        if (inUse != null && !inUse.equals(outside)) {
            inUse.close();
        }
        inUse = outside;
    }

    private void publish(Monitor monitor, Analysis found, @Nullable String engineName) {
        monitor.post(() -> {
            analysis = found;
            outsideName = engineName;
        });
    }

    private void fail(Failure why, SolverOptions options) {
        release();
        failure = why.cause() instanceof OutOfMemoryError
                ? Messages.get("solver.outOfMemory", options.tableMegabytes())
                : why.message();
    }

    @Override
    public void close() {
        release();
        worker.close();
        valuesWorker.close();
    }
}
