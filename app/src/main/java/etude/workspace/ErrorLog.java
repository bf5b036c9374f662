package etude.workspace;

import etude.text.Version;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.logging.ErrorManager;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;

/**
 * The file in which unexpected errors are noted. For any thread. A {@code FileHandler} would hold the file
 * from the start, and give a second window or a rotated log another name.
 */
public final class ErrorLog extends Handler {
    private static final long LARGEST_BYTES = 1 << 20;
    private static final String PLATFORM =
            Version.TITLE + ", Java " + Runtime.version() + " on " + System.getProperty("os.name") + ", ";

    private final Path file;

    public ErrorLog(DataFolder folder) {
        file = folder.data().resolve("errors.log");
    }

    /** Takes, until it is closed, every warning and error that is given to a {@link System.Logger}. */
    public ErrorLog attach() {
        setLevel(Level.WARNING);
        Logger.getLogger("").addHandler(this);
        return this;
    }

    public Path file() {
        return file;
    }

    /** For an error that nothing caught, where the user is to be told whether it could be noted. */
    public void append(String thread, Throwable error) throws IOException {
        LogRecord entry = new LogRecord(Level.SEVERE, thread + " failed");
        entry.setThrown(error);
        write(entry);
    }

    @Override
    public void publish(LogRecord entry) {
        try {
            if (isLoggable(entry)) {
                write(entry);
            }
        } catch (IOException failure) {
            reportError(null, failure, ErrorManager.WRITE_FAILURE);
        }
    }

    /** A log that has grown large is renamed first, in the place of the one before it. */
    private synchronized void write(LogRecord entry) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        if (Files.exists(file) && Files.size(file) > LARGEST_BYTES) {
            Files.move(file, file.resolveSibling("errors.old.log"), StandardCopyOption.REPLACE_EXISTING);
        }
        byte[] text = (PLATFORM + new SimpleFormatter().format(entry)).getBytes(StandardCharsets.UTF_8);
        Files.write(file, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    @Override
    public void flush() {}

    @Override
    public void close() {
        Logger.getLogger("").removeHandler(this);
    }
}
