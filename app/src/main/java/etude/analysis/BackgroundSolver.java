package etude.analysis;

import etude.game.Position;
import etude.search.Analysis;
import etude.search.Limits;
import etude.task.Failure;
import etude.task.Monitor;
import etude.task.Worker;
import java.io.IOException;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * Analyses the latest position it was given, on a thread of its own. No method waits: a new request overtakes the old
 * one. Its methods belong to one thread, which asks for {@link #snapshot}s at its own pace.
 */
public final class BackgroundSolver implements AutoCloseable {
    /**
     * How the latest request stands.
     *
     * @param analysis null until something is found
     * @param outsideName who analyses, unless it is Etude's solver
     * @param failure why the analysis broke off, fit to show to a user
     */
    public record Snapshot(
            @Nullable Analysis analysis,
            @Nullable String outsideName,
            boolean running,
            @Nullable String failure) {}

    private final Queue<Runnable> news = new ConcurrentLinkedQueue<>();
    private final Worker worker = new Worker("Solver", news::add);
    private Snapshot latest = new Snapshot(null, null, false, null);

    // The worker's own.
    private final SolverCache solvers = new SolverCache();
    private @Nullable Analyser inUse;

    public Snapshot snapshot() {
        for (Runnable update = news.poll(); update != null; update = news.poll()) {
            update.run();
        }
        return latest;
    }

    /** Starts on a position, with {@code outside} if there is one and it understands the position. */
    public void analyse(Position position, SolverOptions options, @Nullable Analyser outside) {
        pause();
        latest = new Snapshot(null, null, true, null);
        worker.start(
                monitor -> run(position, options, outside, monitor),
                last -> latest = new Snapshot(last.orElse(latest.analysis), latest.outsideName, false, null),
                failure -> fail(failure, options));
    }

    /** Stops analysing, and keeps the table or the outside engine for later. */
    public void pause() {
        worker.cancel();
        news.clear();
        latest = new Snapshot(null, null, false, null);
    }

    /** Stops analysing, frees the table and ends the outside engine. */
    public void release() {
        pause();
        worker.afterwards(() -> {
            solvers.release();
            use(null);
        });
    }

    /** Gives the solver's last word. An outside engine has none beyond its reports. */
    private Optional<Analysis> run(
            Position position, SolverOptions options, @Nullable Analyser outside, Monitor monitor) throws IOException {
        use(outside);
        if (outside != null && outside.understands(position) && !position.isOver()) {
            outside.analyse(position, options, monitor::isCancelled, found -> publish(monitor, found, outside.name()));
            return Optional.empty();
        }
        Limits limits = Limits.NONE.withLines(options.lines()).withExactMargin(true);
        return Optional.of(solvers.get(options)
                .analyse(position, limits, monitor::isCancelled, found -> publish(monitor, found, null)));
    }

    private void use(@Nullable Analyser outside) {
        if (inUse != null && !inUse.equals(outside)) {
            inUse.close();
        }
        inUse = outside;
    }

    private void publish(Monitor monitor, Analysis found, @Nullable String outsideName) {
        monitor.post(() -> latest = new Snapshot(found, outsideName, true, null));
    }

    private void fail(Failure failure, SolverOptions options) {
        release();
        String table = failure.cause() instanceof OutOfMemoryError
                ? " for a table of " + options.tableMegabytes() + " MB"
                : "";
        latest = new Snapshot(null, null, false, failure.message() + table);
    }

    @Override
    public void close() {
        release();
        worker.close();
    }
}
