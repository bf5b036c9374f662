package etude.workspace.puzzle;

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

/**
 * A file of one JSON object a line. It is only ever appended to, so neither a crash nor another window can harm what it
 * holds. A torn line is passed over and kept.
 */
record Journal<T>(Path file, Class<T> type) {
    private static final Gson GSON = new Gson();

    List<T> read() throws IOException {
        if (!Files.exists(file)) {
            return List.of();
        }
        return new String(Files.readAllBytes(file), UTF_8)
                .lines()
                .flatMap(line -> parse(line).stream())
                .toList();
    }

    /** The line break comes first, which parts the new line from a torn one. */
    void append(T line) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        Files.write(file, ("\n" + GSON.toJson(line)).getBytes(UTF_8), CREATE, APPEND, DSYNC);
    }

    private Optional<T> parse(String line) {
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
