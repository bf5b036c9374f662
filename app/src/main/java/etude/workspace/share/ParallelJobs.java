package etude.workspace.share;

import etude.task.Monitor;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The searches of one export, on every processor. It is their monitor, and closing it stops them. */
final class ParallelJobs implements Monitor, AutoCloseable {
    /** For each thread, how many results may wait for a slow one before them. */
    private static final int AHEAD = 8;

    private final int threads = Runtime.getRuntime().availableProcessors();
    private final ExecutorService pool = Executors.newFixedThreadPool(threads);
    private final Monitor whole;
    private final long expected;
    private long done;
    private volatile boolean closed;

    /** @param expected how many jobs there will be */
    ParallelJobs(long expected, Monitor whole) {
        this.expected = expected;
        this.whole = whole;
    }

    <T> CompletableFuture<T> start(Supplier<T> job) {
        return CompletableFuture.supplyAsync(
                () -> {
                    if (isCancelled()) {
                        throw new CancellationException();
                    }
                    T result = job.get();
                    countOne();
                    return result;
                },
                pool);
    }

    /** Each item's result. Only a few are worked out before they are asked for, so that they need not all fit in memory. */
    <A, T> Stream<T> inOrder(List<A> items, Function<A, CompletableFuture<T>> starting) {
        List<CompletableFuture<T>> pending = new ArrayList<>();
        return IntStream.range(0, items.size()).mapToObj(index -> {
            while (pending.size() < AHEAD * threads && index + pending.size() < items.size()) {
                pending.add(starting.apply(items.get(index + pending.size())));
            }
            try {
                T result = pending.remove(0).join();
                if (isCancelled()) {
                    throw new CancellationException();
                }
                return result;
            } catch (CompletionException failed) {
                if (failed.getCause() instanceof Error error) {
                    throw error;
                }
                throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
            }
        });
    }

    private synchronized void countOne() {
        done++;
        whole.progress(done / (double) expected);
    }

    /** Progress is counted in whole jobs. */
    @Override
    public void progress(double fraction) {}

    @Override
    public boolean isCancelled() {
        return closed || whole.isCancelled();
    }

    @Override
    public void post(Runnable update) {
        whole.post(update);
    }

    @Override
    public void close() {
        closed = true;
        pool.shutdownNow();
    }
}
