package etude.task;

import java.io.IOException;
import java.time.Duration;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs one job at a time on a thread of its own. A new job overtakes the one before, whose results never arrive. Only
 * {@link #closeAndWait} waits. Jobs never overlap, so they may share state, such as a solver, without locks.
 *
 * <p>Its methods belong to the owner's thread, where results arrive too. Every failure is logged with its stack trace.
 */
public final class Worker implements AutoCloseable {

    private static final long IDLE_SECONDS = 10;

    private final String name;
    private final Executor owner;
    private final ThreadPoolExecutor thread;
    private volatile @Nullable StartedJob current;

    /** @param owner runs results on the thread that uses this worker */
    public Worker(String name, Executor owner) {
        this.name = name;
        this.owner = owner;
        thread = new ThreadPoolExecutor(
                0,
                1,
                IDLE_SECONDS,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                work -> {
                    Thread made = new Thread(work, name);
                    made.setDaemon(true);
                    return made;
                },
                new ThreadPoolExecutor.DiscardPolicy());
    }

    /** Starts a job. Unless it is cancelled or overtaken first, just one of {@code done} and {@code failed} follows. */
    public <T> void start(Job<T> job, Consumer<? super T> done, Consumer<Failure> failed) {
        StartedJob run = new StartedJob();
        current = thread.isShutdown() ? null : run;
        thread.execute(() -> run.perform(job, done, failed));
    }

    /** Runs a step after the jobs so far, such as freeing what they share. Nothing overtakes it. */
    public void afterwards(Runnable step) {
        afterwards(step, failure -> {});
    }

    /** Like {@link #afterwards(Runnable)}, and tells the owner if the step fails. */
    public void afterwards(Runnable step, Consumer<Failure> failed) {
        thread.execute(() -> {
            try {
                step.run();
            } catch (RuntimeException | Error cause) {
                Failure failure = logged(cause);
                owner.execute(() -> failed.accept(failure));
            }
        });
    }

    public void cancel() {
        current = null;
    }

    /** Whether a job's result is still to come. */
    public boolean isBusy() {
        return current != null;
    }

    /** From 0 to 1; empty until the job in hand has reported any. */
    public OptionalDouble progress() {
        StartedJob run = current;
        return run == null || run.fraction < 0 ? OptionalDouble.empty() : OptionalDouble.of(run.fraction);
    }

    /** Cancels the job. Steps that were asked for {@link #afterwards} still run, and nothing that is asked for later. */
    @Override
    public void close() {
        cancel();
        thread.shutdown();
    }

    /** Like {@link #close}, and waits so long at most for those steps, as a program must on its way out. */
    public void closeAndWait(Duration longest) {
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        afterwards(() -> done.complete(true));
        close();
        done.completeOnTimeout(false, longest.toMillis(), TimeUnit.MILLISECONDS).join();
    }

    private Failure logged(Throwable cause) {
        Failure failure = new Failure(cause);
        System.getLogger(Worker.class.getName())
                .log(
                        failure.isExpected() ? System.Logger.Level.DEBUG : System.Logger.Level.ERROR,
                        name + " failed",
                        cause);
        return failure;
    }

    private final class StartedJob implements Monitor {
        private volatile double fraction = -1;

        <T> void perform(Job<T> job, Consumer<? super T> done, Consumer<Failure> failed) {
            if (isCancelled()) {
                return;
            }
            try {
                T result = job.run(this);
                end(() -> done.accept(result));
            } catch (IOException | InterruptedException | RuntimeException | Error cause) {
                if (!(cause instanceof CancellationException && isCancelled())) {
                    Failure failure = logged(cause);
                    end(() -> failed.accept(failure));
                }
            }
        }

        private void end(Runnable outcome) {
            post(() -> {
                current = null;
                outcome.run();
            });
        }

        @Override
        public void progress(double reached) {
            fraction = reached;
        }

        @Override
        public boolean isCancelled() {
            return !equals(current);
        }

        @Override
        public void post(Runnable update) {
            owner.execute(() -> {
                if (!isCancelled()) {
                    update.run();
                }
            });
        }
    }
}
