package etude.cli;

import etude.format.StudyFormat;
import etude.format.io.FormatException;
import etude.study.Study;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The output of a long command, saved as the work goes, and once more when the command ends, fails or is stopped by
 * Ctrl+C. So no finished work is lost.
 */
final class AutosavedOutput implements AutoCloseable {
    /** Each save writes the whole file, so the work goes on for this many times as long before the next. */
    private static final int WORK_PER_SAVE = 50;

    private final Path file;
    private final StudyFormat format;
    private final Terminal terminal;
    private final Thread onInterrupt = new Thread(this::interrupted, "Save on Ctrl+C");

    private @Nullable Supplier<Study> unsaved;
    private String summary = "";
    private long nextSaveNanos = System.nanoTime();
    private boolean closed;

    AutosavedOutput(Path file, StudyFormat format, Terminal terminal) {
        this.file = file;
        this.format = format;
        this.terminal = terminal;
        Runtime.getRuntime().addShutdownHook(onInterrupt);
    }

    /**
     * Takes all the work that is finished so far.
     *
     * @param content is asked only when a save is due, perhaps on another thread
     * @param summary of the content, such as "3 of 20 games"
     */
    synchronized void update(Supplier<Study> content, String summary) {
        hold(content, summary);
        if (!closed && System.nanoTime() - nextSaveNanos >= 0) {
            try {
                save();
            } catch (FormatException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }

    /** Like {@link #update}, but saves only at the end, for work that may yet be {@linkplain #discard discarded}. */
    synchronized void hold(Supplier<Study> content, String summary) {
        if (!closed) {
            unsaved = content;
            this.summary = summary;
        }
    }

    /** Drops what has not been saved. */
    synchronized void discard() {
        unsaved = null;
        summary = "";
    }

    @Override
    public synchronized void close() throws FormatException {
        try {
            save();
        } finally {
            closed = true;
            removeHook();
        }
    }

    private void removeHook() {
        try {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        } catch (IllegalStateException shuttingDown) {
            // Ctrl+C also ends a match's engines, so the command may fail while the hook waits. Both find all saved.
        }
    }

    private synchronized void interrupted() {
        closed = true;
        try {
            save();
            terminal.warn(
                    summary.isEmpty() ? "stopped; nothing was written" : "stopped; " + file + " holds " + summary);
        } catch (FormatException failure) {
            terminal.warn(String.valueOf(failure.getMessage()));
        }
    }

    private void save() throws FormatException {
        if (unsaved != null) {
            long began = System.nanoTime();
            format.save(unsaved.get(), file);
            unsaved = null;
            long ended = System.nanoTime();
            nextSaveNanos = ended + WORK_PER_SAVE * (ended - began);
        }
    }
}
