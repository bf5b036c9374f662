package etude.workspace.puzzle;

import etude.format.io.FileErrors;
import etude.puzzle.Progress;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** The progress that a window shows, kept in step with the log. For any thread. */
public final class ProgressKeeper {
    private final ProgressLog log;
    private final Executor owner;
    private final Consumer<String> warning;

    private volatile Progress progress;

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

    /** Returns once the attempt is on the disk, or the user is being told that it is not. */
    synchronized void record(Entry entry, boolean solved) {
        Progress.AttemptResult result = new Progress.AttemptResult(
                entry.id(), entry.difficulty(), solved, Instant.now().truncatedTo(ChronoUnit.SECONDS));
        progress = progress.with(result);
        try {
            log.append(result);
        } catch (IOException failure) {
            owner.execute(() -> warning.accept("Your progress was not saved: " + FileErrors.describe(failure)));
        }
    }
}
