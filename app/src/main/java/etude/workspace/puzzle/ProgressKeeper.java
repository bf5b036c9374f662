package etude.workspace.puzzle;

import etude.format.io.FileErrors;
import etude.puzzle.Progress;
import java.io.IOException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** The progress that a window shows. It belongs to that window's thread, and writes to the log on one of its own. */
public final class ProgressKeeper {
    private final ProgressLog log;
    private final Executor owner;
    private final Consumer<String> warning;

    /** No daemon, so that quitting lets the last result reach the disk; its thread ends when it is idle. */
    private final Executor writer =
            new ThreadPoolExecutor(0, 1, 100, TimeUnit.MILLISECONDS, new LinkedBlockingQueue<>());

    private Progress progress;

    /** @param owner runs {@code warning} on the owning thread */
    public ProgressKeeper(ProgressLog log, Progress progress, Executor owner, Consumer<String> warning) {
        this.log = log;
        this.progress = progress;
        this.owner = owner;
        this.warning = warning;
    }

    public Progress progress() {
        return progress;
    }

    public void record(Entry entry, boolean solved) {
        Progress.Result result = new Progress.Result(entry.id(), entry.difficulty(), solved);
        progress = progress.with(result);
        writer.execute(() -> {
            try {
                log.append(result);
            } catch (IOException failure) {
                owner.execute(() -> warning.accept("Your progress was not saved: " + FileErrors.describe(failure)));
            }
        });
    }
}
