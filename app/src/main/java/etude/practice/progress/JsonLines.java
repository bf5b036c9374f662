package etude.practice.progress;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.DSYNC;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Files of one JSON object a line. They are only appended to, so neither a crash nor another window can harm them. */
final class JsonLines {
    private static final Gson GSON = new Gson();

    private JsonLines() {}

    /** None if there is no such file. Bytes that a torn write left are read as U+FFFD, and spoil only their line. */
    static List<String> read(Path file) throws IOException {
        return Files.exists(file)
                ? new String(Files.readAllBytes(file), UTF_8).lines().toList()
                : List.of();
    }

    /** The line break comes first, which parts the new line from a torn one. */
    static void append(Path file, String line) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        Files.write(file, ("\n" + line).getBytes(UTF_8), CREATE, APPEND, DSYNC);
    }

    static String lineOf(Object value) {
        return GSON.toJson(value);
    }

    /** Empty for a line that is torn, or of another shape. */
    static <T> Optional<T> parse(String line, Class<T> type) {
        try {
            return Optional.ofNullable(GSON.fromJson(line, type));
        } catch (JsonParseException torn) {
            return Optional.empty();
        }
    }

    static Optional<Instant> instant(@Nullable String text) {
        try {
            return Optional.ofNullable(text).map(Instant::parse);
        } catch (DateTimeParseException garbled) {
            return Optional.empty();
        }
    }
}
