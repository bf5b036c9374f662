package etude.workspace.puzzle;

import etude.format.io.FileErrors;
import etude.puzzle.PuzzleProgress;
import etude.puzzle.drill.Card;
import etude.puzzle.drill.Recall;
import etude.text.Messages;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** The progress that a window shows, kept in step with the log. For any thread. */
public final class ProgressKeeper {
    private final Shelf shelf;
    private final Executor owner;
    private final Consumer<String> warning;

    private volatile PuzzleProgress progress;

    /** @param owner runs {@code warning} on the owning thread */
    public ProgressKeeper(Shelf shelf, PuzzleProgress progress, Executor owner, Consumer<String> warning) {
        this.shelf = shelf;
        this.progress = progress;
        this.owner = owner;
        this.warning = warning;
    }

    public PuzzleProgress progress() {
        return progress;
    }

    /** Returns once the attempt is on the disk, or the user is being told that it is not. */
    synchronized void record(PuzzleEntry entry, boolean solved) {
        PuzzleProgress.AttemptResult result = new PuzzleProgress.AttemptResult(
                entry.id(), entry.difficulty(), solved, Instant.now().truncatedTo(ChronoUnit.SECONDS));
        progress = progress.with(result);
        try {
            shelf.progress().append(result);
            shelf.deck().append(Card.of(entry.puzzle()), solved ? Recall.Grade.PASSED : Recall.Grade.MISSED);
        } catch (IOException failure) {
            owner.execute(
                    () -> warning.accept(Messages.get("common.yourProgressWasNotSaved", FileErrors.describe(failure))));
        }
    }
}
