package etude.format;

import etude.format.io.FileErrors;
import etude.format.io.FormatException;
import etude.format.io.TextFiles;
import etude.game.Position;
import etude.study.Chapter;
import etude.text.Messages;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads a study, game records, positions or moves, or an archive of them, telling the format from the content. It returns
 * all that it can, with warnings, and throws a {@link FormatException} only when there is nothing to show.
 */
public final class StudyReader {
    @FunctionalInterface
    private interface Input {
        void feed(ReadingPass pass) throws IOException;
    }

    private final List<GameRecords> records;
    private final DoubleConsumer progress;
    private final BooleanSupplier cancelled;

    StudyReader(List<GameRecords> records, DoubleConsumer progress, BooleanSupplier cancelled) {
        this.records = records;
        this.progress = progress;
        this.cancelled = cancelled;
    }

    /** A record, which has no title of its own, takes the file's name. */
    public ReadResult read(Path file) throws FormatException {
        String title =
                String.valueOf(file.getFileName()).replaceFirst("(?i)(?<=.)(\\.etude)?\\.[a-z]+(\\.gz|\\.zip)?$", "");
        return read(file, pass -> pass.read(TextFiles.bytesOf(file)), title, null);
    }

    public ReadResult read(byte[] bytes, String title) throws FormatException {
        return read(null, pass -> pass.read(bytes), title, null);
    }

    public ReadResult read(String text, String title) throws FormatException {
        return read(null, pass -> pass.read(text), title, null);
    }

    /**
     * Reads pasted text. A bare list of moves that fits {@code current} gives one chapter that starts there, and
     * otherwise is played from its game's usual start.
     */
    public ReadResult paste(String text, Position current) throws FormatException {
        return read(null, pass -> pass.read(text), "Pasted", current);
    }

    /** Hands over a file's chapters one at a time, keeping none, and returns the warnings. */
    public List<String> readEach(Path file, Consumer<Chapter> consumer) throws FormatException {
        return run(file, pass -> pass.read(TextFiles.bytesOf(file)), consumer, null)
                .warnings();
    }

    private ReadResult read(@Nullable Path file, Input input, String title, @Nullable Position current)
            throws FormatException {
        List<Chapter> chapters = new ArrayList<>();
        try {
            return run(file, input, chapters::add, current).toResult(title, chapters);
        } catch (OutOfMemoryError error) {
            // Frees the memory, so that the program can go on.
            chapters.clear();
            throw failure(
                    file,
                    Messages.get("reading.limit.memory", Runtime.getRuntime().maxMemory() >> 20),
                    error);
        }
    }

    private ReadingPass run(@Nullable Path file, Input input, Consumer<Chapter> consumer, @Nullable Position current)
            throws FormatException {
        ReadingPass pass = new ReadingPass(records, consumer, current, share -> {
            if (cancelled.getAsBoolean()) {
                throw new CancellationException();
            }
            progress.accept(share);
        });
        try {
            input.feed(pass);
            return pass;
        } catch (IOException error) {
            throw failure(file, FileErrors.cause(error), error);
        }
    }

    private static FormatException failure(@Nullable Path file, String cause, Throwable error) {
        return new FormatException(file == null ? cause : Messages.get("files.fault.in", file, cause), error);
    }
}
