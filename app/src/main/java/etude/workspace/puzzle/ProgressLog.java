package etude.workspace.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.DSYNC;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import etude.puzzle.PuzzleProgress;
import etude.puzzle.PuzzleProgress.AttemptResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Progress on disk, as one line of JSON for each attempt. The file is only ever appended to, so neither a crash nor
 * another window can harm what it holds. Lines that are torn, or of another version, are passed over and kept.
 */
public final class ProgressLog {
    private static final String FILE_NAME = "puzzle-progress.jsonl";
    private static final int VERSION = 1;
    private static final Gson GSON = new Gson();

    private record StoredAttempt(
            int version,
            @Nullable String puzzle,
            int difficulty,
            boolean solved,
            @Nullable String time) {}

    private final Path folder;

    public ProgressLog(Path folder) {
        this.folder = folder;
    }

    public PuzzleProgress read() throws IOException {
        if (!Files.exists(file())) {
            return PuzzleProgress.NONE;
        }
        String text = new String(Files.readAllBytes(file()), UTF_8);
        return new PuzzleProgress(
                text.lines().flatMap(line -> parse(line).stream()).toList());
    }

    /** The line break comes first, which parts the new line from a torn one. */
    public void append(AttemptResult result) throws IOException {
        Files.createDirectories(folder);
        String time = result.time() == null ? null : result.time().toString();
        StoredAttempt line = new StoredAttempt(VERSION, result.puzzle(), result.difficulty(), result.solved(), time);
        Files.writeString(file(), "\n" + GSON.toJson(line), CREATE, APPEND, DSYNC);
    }

    private static Optional<AttemptResult> parse(String text) {
        try {
            StoredAttempt line = GSON.fromJson(text, StoredAttempt.class);
            return line == null || line.version() != VERSION || line.puzzle() == null
                    ? Optional.empty()
                    : Optional.of(new AttemptResult(line.puzzle(), line.difficulty(), line.solved(), timeOf(line)));
        } catch (JsonParseException torn) {
            return Optional.empty();
        }
    }

    /** An attempt counts even if its time is garbled. */
    private static @Nullable Instant timeOf(StoredAttempt line) {
        try {
            return line.time() == null ? null : Instant.parse(line.time());
        } catch (DateTimeParseException garbled) {
            return null;
        }
    }

    private Path file() {
        return folder.resolve(FILE_NAME);
    }
}
