package etude.workspace.compose;

import etude.format.Formats;
import etude.format.ReadResult;
import etude.format.StudyFormat;
import etude.format.io.FileErrors;
import etude.format.io.FormatException;
import etude.game.Position;
import etude.study.Chapter;
import etude.study.Study;
import etude.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The user's own layouts. They are the chapters of an ordinary study file, which is thus versioned, written atomically and
 * fit to be shared. It is read afresh for each change, and never overwritten unless it was read whole.
 */
public final class Presets {
    private final Formats formats;
    private final Path folder;
    private final Path file;

    public Presets(Path folder, Formats formats) {
        this.formats = formats;
        this.folder = folder;
        this.file = folder.resolve("presets" + StudyFormat.STUDY_ENDING);
    }

    public synchronized List<Chapter> list() throws FormatException {
        return read().map(reading -> reading.study().chapters()).orElse(List.of());
    }

    /** Adds a preset in the place of any of that game and name, and gives all of them. */
    public synchronized List<Chapter> save(String name, Position position) throws FormatException {
        return replace(Chapter.of(name, position), true);
    }

    /** Gives those that remain. */
    public synchronized List<Chapter> delete(Chapter preset) throws FormatException {
        return replace(preset, false);
    }

    /** Whether saving one would replace the other. */
    public static boolean sameName(Chapter one, Chapter other) {
        return one.name().equals(other.name()) && one.game().equals(other.game());
    }

    private List<Chapter> replace(Chapter preset, boolean keep) throws FormatException {
        Optional<ReadResult> stored = read();
        if (stored.isPresent() && !stored.get().studyFile()) {
            throw new FormatException(Messages.get("setup.preset.fileDamaged", file));
        }
        Study study = stored.map(ReadResult::study)
                .orElse(Study.of(Messages.get("setup.preset.studyTitle"), List.of(preset)));
        List<Chapter> presets = new ArrayList<>(study.chapters());
        presets.removeIf(other -> sameName(other, preset));
        if (keep) {
            presets.add(0, preset);
        }
        try {
            Files.createDirectories(folder);
            if (presets.isEmpty()) {
                Files.deleteIfExists(file);
                return presets;
            }
        } catch (IOException error) {
            throw new FormatException(Messages.get("setup.preset.changeFailed", FileErrors.describe(error)), error);
        }
        StudyFormat.JSON.save(study.withChapters(presets), file);
        return presets;
    }

    private Optional<ReadResult> read() throws FormatException {
        return Files.exists(file) ? Optional.of(formats.reader().read(file)) : Optional.empty();
    }
}
