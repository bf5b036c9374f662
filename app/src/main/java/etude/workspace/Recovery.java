package etude.workspace;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import etude.format.Formats;
import etude.format.ReadResult;
import etude.format.StudyFormat;
import etude.format.io.FormatException;
import etude.format.io.SafeFiles;
import etude.study.Study;
import etude.text.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Copies of the unsaved studies, from which the next start recovers after a crash. Each window has a folder of its own,
 * and holds a lock beside it; the system drops the lock with the process, which marks the folder as abandoned. It blocks,
 * and is for one thread.
 */
public final class Recovery implements AutoCloseable {
    /** An unsaved study, and the file that it belongs to. */
    public record UnsavedStudy(Study study, StudyOrigin origin) {}

    private static final String LOCK = ".lock";
    private static final String ORIGIN = ".origin-1.properties";

    private final Formats formats;
    private final Path root;
    private final Path folder;
    private final Map<String, UnsavedStudy> written = new HashMap<>();
    private final Map<Path, FileChannel> adopted = new HashMap<>();
    private @Nullable FileChannel lock;

    public Recovery(DataFolder data, Formats formats) {
        this.formats = formats;
        root = data.data().resolve("recovery");
        folder = root.resolve(UUID.randomUUID().toString());
    }

    /** The unsaved studies of a workspace, by a name that stays the same while they are open. For the workspace's thread. */
    public static Map<String, UnsavedStudy> copiesOf(Workspace workspace) {
        return workspace.studies().stream()
                .filter(OpenStudy::isModified)
                .collect(Collectors.toMap(OpenStudy::id, study -> new UnsavedStudy(study.study(), study.origin())));
    }

    /** Makes the disk hold these copies and no others. One that has not changed is not written again. */
    public void keep(Map<String, UnsavedStudy> copies) throws IOException {
        for (Map.Entry<String, UnsavedStudy> entry : copies.entrySet()) {
            if (!entry.getValue().equals(written.get(entry.getKey()))) {
                write(entry.getKey(), entry.getValue());
            }
        }
        for (String id : List.copyOf(written.keySet())) {
            if (!copies.containsKey(id)) {
                Files.deleteIfExists(folder.resolve(id + StudyFormat.STUDY_ENDING));
                Files.deleteIfExists(folder.resolve(id + ORIGIN));
                written.remove(id);
            }
        }
    }

    private void write(String id, UnsavedStudy copy) throws IOException {
        if (lock == null) {
            Files.createDirectories(root);
            FileChannel channel = FileChannel.open(lockOf(folder), CREATE, WRITE);
            channel.lock();
            lock = channel;
        }
        Files.createDirectories(folder);
        Properties origin = new Properties();
        origin.setProperty("file", Objects.toString(copy.origin().file(), ""));
        origin.setProperty("imported", Boolean.toString(copy.origin().imported()));
        origin.setProperty("fingerprint", copy.origin().fingerprint());
        // In this order, a crash between the two leaves an old fingerprint, which at worst asks a needless question.
        StudyFormat.JSON.save(copy.study(), folder.resolve(id + StudyFormat.STUDY_ENDING));
        SafeFiles.write(folder.resolve(id + ORIGIN), out -> origin.store(out, null));
        written.put(id, copy);
    }

    /**
     * Takes over the copies of windows that are gone. Their files stay until {@link #discardAdopted}.
     *
     * @param notices is told of a copy that cannot be read, which is put aside
     */
    public List<UnsavedStudy> adopt(Consumer<String> notices) throws IOException {
        List<UnsavedStudy> copies = new ArrayList<>();
        for (Path other : Files.isDirectory(root) ? list(root, "*") : List.<Path>of()) {
            if (Files.isDirectory(other) && !other.equals(folder) && claim(other)) {
                for (Path file : list(other, "*" + StudyFormat.STUDY_ENDING)) {
                    read(file, notices).ifPresent(copies::add);
                }
            }
        }
        return copies;
    }

    private boolean claim(Path other) throws IOException {
        FileChannel channel = FileChannel.open(lockOf(other), CREATE, WRITE);
        try {
            if (channel.tryLock() != null && Files.isDirectory(other)) {
                adopted.put(other, channel);
                return true;
            }
        } catch (OverlappingFileLockException ignored) {
            // A window of this very process has it.
        }
        channel.close();
        return false;
    }

    private Optional<UnsavedStudy> read(Path file, Consumer<String> notices) throws IOException {
        try {
            ReadResult reading = formats.reader().read(file);
            if (!reading.studyFile()) {
                throw new FormatException(String.join(" ", reading.warnings()));
            }
            return Optional.of(new UnsavedStudy(reading.study(), originOf(file)));
        } catch (FormatException unreadable) {
            Path aside = Files.move(file, root.resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
            notices.accept(Messages.get("files.recoveryFileSetAside", aside, unreadable.getMessage()));
            return Optional.empty();
        }
    }

    private static StudyOrigin originOf(Path copy) {
        Path note = copy.resolveSibling(String.valueOf(copy.getFileName()).replace(StudyFormat.STUDY_ENDING, ORIGIN));
        try (InputStream in = Files.newInputStream(note)) {
            Properties origin = new Properties();
            origin.load(in);
            String file = origin.getProperty("file", "");
            return new StudyOrigin(
                    file.isEmpty() ? null : Path.of(file),
                    !origin.getProperty("imported", "").equals("false"),
                    origin.getProperty("fingerprint", ""));
        } catch (IOException | IllegalArgumentException lost) {
            return StudyOrigin.NONE;
        }
    }

    /** Deletes the adopted copies' old files, once {@link #keep} has been given them. */
    public void discardAdopted() throws IOException {
        for (Map.Entry<Path, FileChannel> entry : Map.copyOf(adopted).entrySet()) {
            remove(entry.getKey(), entry.getValue());
            adopted.remove(entry.getKey());
        }
    }

    /** Lets go of the locks. Copies that are still kept will be recovered. */
    @Override
    public void close() throws IOException {
        for (FileChannel channel : adopted.values()) {
            channel.close();
        }
        if (lock != null && written.isEmpty()) {
            remove(folder, lock);
        } else if (lock != null) {
            lock.close();
        }
    }

    private static void remove(Path windowFolder, FileChannel itsLock) throws IOException {
        try (itsLock) {
            for (Path file : list(windowFolder, "*")) {
                Files.delete(file);
            }
            Files.delete(windowFolder);
        }
        Files.deleteIfExists(lockOf(windowFolder));
    }

    private static Path lockOf(Path windowFolder) {
        return windowFolder.resolveSibling(windowFolder.getFileName() + LOCK);
    }

    private static List<Path> list(Path directory, String glob) throws IOException {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(directory, glob)) {
            stream.forEach(entries::add);
        }
        entries.sort(Comparator.naturalOrder());
        return entries;
    }
}
