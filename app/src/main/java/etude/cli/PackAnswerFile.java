package etude.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;

import etude.format.io.FormatException;
import etude.puzzle.mine.PackSelector;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Keeps the answers of a pack's slow searches as they come, a line for each, so that another run need not repeat them. */
final class PackAnswerFile implements PackSelector.Answers {
    private static final String HEADING = "Answers for etude puzzles pack";

    /** Ends a line, to tell it from one that was torn. */
    private static final String END = ".";

    private final Path file;
    private final Map<String, String> known = new HashMap<>();

    /** Makes the file if there is none. */
    PackAnswerFile(Path file) throws IOException {
        this.file = file;
        if (!Files.exists(file) || Files.size(file) == 0) {
            Files.writeString(file, HEADING);
        }
        List<String> lines = new String(Files.readAllBytes(file), UTF_8).lines().toList();
        if (!lines.get(0).equals(HEADING)) {
            throw new FormatException(file + " was not written by --answers");
        }
        for (String line : lines) {
            String[] fields = line.split("\t", -1);
            if (fields.length == 3 && fields[2].equals(END)) {
                known.put(fields[0], fields[1]);
            }
        }
    }

    @Override
    public String get(String question, Supplier<String> search) {
        return known.computeIfAbsent(question, unused -> {
            String answer = search.get();
            try {
                Files.writeString(file, "\n" + String.join("\t", question, answer, END), APPEND);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
            return answer;
        });
    }
}
