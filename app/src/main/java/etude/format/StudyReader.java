package etude.format;

import etude.format.io.FileErrors;
import etude.format.io.FormatException;
import etude.game.Position;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads a study, game records, positions or moves, telling the format from the content. It returns all that it can,
 * with warnings, and throws a {@link FormatException} only when there is nothing to show.
 */
public final class StudyReader {
    private final DoubleConsumer progress;
    private final BooleanSupplier cancelled;

    /** To go: ask {@link Formats} for a reader. */
    public StudyReader() {
        this(unused -> {}, () -> false);
    }

    /**
     * A reader for files that may take a while.
     *
     * @param progress is told the share that is done, from 0 to 1, on the reading thread
     * @param cancelled once true, ends the reading with a {@link CancellationException}
     */
    public StudyReader(DoubleConsumer progress, BooleanSupplier cancelled) {
        this.progress = progress;
        this.cancelled = cancelled;
    }

    /** A record, which has no title of its own, takes the file's name. */
    public Reading read(Path file) throws FormatException {
        try {
            return parse(TextDecoder.decode(bytesOf(file)), titleOf(file), null);
        } catch (IOException error) {
            throw new FormatException(file + ": " + FileErrors.cause(error), error);
        } catch (OutOfMemoryError error) {
            throw new FormatException(file + ": " + outOfMemory(), error);
        }
    }

    public Reading read(byte[] bytes, String title) throws FormatException {
        return parse(TextDecoder.decode(bytes), title, null);
    }

    public Reading read(String text, String title) throws FormatException {
        return parse(text, title, null);
    }

    /**
     * Reads pasted text. A bare list of moves that fits {@code current} gives one chapter that starts there, and
     * otherwise is played from its game's usual start.
     */
    public Reading paste(String text, Position current) throws FormatException {
        return parse(text, "Pasted", current);
    }

    private Reading parse(String text, String title, @Nullable Position current) throws FormatException {
        if (text.length() > FileLimits.BYTES) {
            throw FileLimits.tooLarge();
        }
        try {
            return parseMended(Dispatch.unquote(TextDecoder.normalise(text)), title, current);
        } catch (OutOfMemoryError error) {
            // All that was read is garbage by now, so the program can go on.
            throw new FormatException(outOfMemory(), error);
        }
    }

    private Reading parseMended(String text, String title, @Nullable Position current) throws FormatException {
        try {
            Reading reading = Dispatch.read(new Intake(text, progress, cancelled), title, current);
            return reading.warnings().isEmpty()
                    ? reading
                    : parseUnwrapped(text, title, current).orElse(reading);
        } catch (FormatException error) {
            return parseUnwrapped(text, title, current).orElseThrow(() -> error);
        }
    }

    /** A second try at faulty text, which counts only if it leaves no fault at all. */
    private Optional<Reading> parseUnwrapped(String text, String title, @Nullable Position current) {
        Optional<String> joined = HardWraps.undo(text);
        if (joined.isEmpty()) {
            return Optional.empty();
        }
        try {
            Reading reading = Dispatch.read(new Intake(joined.get(), unused -> {}, cancelled), title, current);
            return Optional.of(new Reading(reading.study(), List.of(), false))
                    .filter(unused -> reading.warnings().isEmpty());
        } catch (FormatException stillFaulty) {
            return Optional.empty();
        }
    }

    private static byte[] bytesOf(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FormatException("it is a folder, not a file");
        }
        if (Files.size(file) > FileLimits.BYTES) {
            throw FileLimits.tooLarge();
        }
        if (Files.isRegularFile(file)) {
            return Files.readAllBytes(file);
        }
        // A pipe has no size to go by.
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(FileLimits.BYTES);
            if (in.read() >= 0) {
                throw FileLimits.tooLarge();
            }
            return bytes;
        }
    }

    private static String titleOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)(?<=.)(\\.etude)?\\.[a-z]+$", "");
    }

    private static String outOfMemory() {
        return "it is too large for the " + (Runtime.getRuntime().maxMemory() >> 20)
                + " MB of memory that Java was given; split it, or start Java with a larger -Xmx";
    }
}
