package etude.workspace.puzzle;

import etude.puzzle.PuzzleProgress;
import etude.puzzle.PuzzleProgress.AttemptResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Progress on disk, as a line for each attempt. Lines of another version are passed over and kept. */
public final class ProgressLog {
    private static final String FILE_NAME = "puzzle-progress.jsonl";
    private static final int VERSION = 1;

    private record StoredAttempt(
            int version,
            @Nullable String puzzle,
            int difficulty,
            boolean solved,
            @Nullable String time) {}

    private final Journal<StoredAttempt> journal;

    public ProgressLog(Path folder) {
        journal = new Journal<>(folder.resolve(FILE_NAME), StoredAttempt.class);
    }

    public PuzzleProgress read() throws IOException {
        return new PuzzleProgress(
                journal.read().stream().flatMap(line -> parse(line).stream()).toList());
    }

    public void append(AttemptResult result) throws IOException {

        String time = result.time() == null ? null : result.time().toString();
        journal.append(new StoredAttempt(VERSION, result.puzzle(), result.difficulty(), result.solved(), time));
    }

    /** An attempt counts even if its time is garbled. */
    private static Optional<AttemptResult> parse(StoredAttempt line) {
        return line.version() != VERSION || line.puzzle() == null
                ? Optional.empty()
                : Optional.of(new AttemptResult(
                        line.puzzle(),
                        line.difficulty(),
                        line.solved(),
                        Journal.instant(line.time()).orElse(null)));
    }
}
