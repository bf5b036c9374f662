package etude.analysis;

import etude.game.Position;
import etude.search.Analysis;
import etude.search.Limits;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Analyses the latest position it was given, on a thread of its own. No method waits: a new request overtakes the old
 * one, and what the old one still finds is dropped by its number.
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
            long request,
            @Nullable Analysis analysis,
            @Nullable String outsideName,
            boolean running,
            @Nullable String failure) {}

    private final ExecutorService thread = Executors.newSingleThreadExecutor(work -> {
        Thread worker = new Thread(work, "background solver");
        worker.setDaemon(true);
        return worker;
    });
    private final AtomicReference<Snapshot> latest = new AtomicReference<>(new Snapshot(0, null, null, false, null));
    private final SolverCache solvers = new SolverCache();
    private @Nullable Analyser inUse;

    public Snapshot snapshot() {
        return Objects.requireNonNull(latest.get());
    }

    /**
     * Starts on a position, with {@code outside} if there is one and it understands the position.
     *
     * @return the request's number
     */
    public long analyse(Position position, SolverOptions options, @Nullable Analyser outside) {
        long request = nextRequest(true);
        thread.execute(() -> run(request, position, options, outside));
        return request;
    }

    /** Stops analysing, and keeps the table or the outside engine for later. */
    public void pause() {
        nextRequest(false);
    }

    /** Stops analysing, frees the table and ends the outside engine. */
    public void release() {
        pause();
        thread.execute(() -> {
            solvers.release();
            use(null);
        });
    }

    private long nextRequest(boolean running) {
        return latest.updateAndGet(old -> new Snapshot(old.request + 1, null, null, running, null)).request;
    }

    private void run(long request, Position position, SolverOptions options, @Nullable Analyser outside) {
        BooleanSupplier overtaken = () -> snapshot().request != request;
        if (overtaken.getAsBoolean()) {
            return;
        }
        use(outside);
        try {
            if (outside != null && outside.understands(position) && !position.isOver()) {
                outside.analyse(position, options, overtaken, found -> publish(request, found, outside.name()));
            } else {
                Limits limits = Limits.NONE.withLines(options.lines());
                Analysis last = solvers.get(options)
                        .analyse(position, limits, overtaken, found -> publish(request, found, null));
                publish(request, last, null);
            }
            update(request, old -> new Snapshot(request, old.analysis, old.outsideName, false, null));
        } catch (IOException e) {
            fail(request, String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            fail(request, "There is not enough memory for a table of " + options.tableMegabytes() + " MB");
        } catch (RuntimeException e) {
            fail(request, "The solver failed: " + e);
        }
    }

    private void use(@Nullable Analyser outside) {
        if (inUse != null && !inUse.equals(outside)) {
            inUse.close();
        }
        inUse = outside;
    }

    private void publish(long request, Analysis found, @Nullable String outsideName) {
        update(request, old -> new Snapshot(request, found, outsideName, true, null));
    }

    private void fail(long request, String why) {
        solvers.release();
        update(request, old -> new Snapshot(request, null, null, false, why));
    }

    private void update(long request, UnaryOperator<Snapshot> change) {
        latest.updateAndGet(old -> old.request == request ? change.apply(old) : old);
    }

    @Override
    public void close() {
        if (!thread.isShutdown()) {
            release();
            thread.shutdown();
        }
    }
}
