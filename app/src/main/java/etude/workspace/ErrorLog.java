package etude.workspace;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Objects;

/** The file in which unexpected errors are noted. For any thread. */
public final class ErrorLog {
    private static final long LARGEST_BYTES = 1 << 20;

    private final Path file;

    public ErrorLog(DataFolder folder) {
        file = folder.data().resolve("errors.log");
    }

    public Path file() {
        return file;
    }

    /** A log that has grown large is renamed first, in the place of the one before it. */
    public synchronized void append(String thread, Throwable error) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        if (Files.exists(file) && Files.size(file) > LARGEST_BYTES) {
            Files.move(file, file.resolveSibling("errors.old.log"), StandardCopyOption.REPLACE_EXISTING);
        }
        StringWriter entry = new StringWriter();
        PrintWriter out = new PrintWriter(entry);
        out.printf(
                "%s, Java %s, %s, thread %s%n",
                Instant.now(), Runtime.version(), System.getProperty("os.name"), thread);
        error.printStackTrace(out);
        out.println();
        Files.write(
                file,
                entry.toString().getBytes(StandardCharsets.UTF_8),
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
    }
}
