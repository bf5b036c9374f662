package etude.library;

import etude.format.io.FileErrors;
import etude.format.io.FormatException;
import etude.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.SQLException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An upgraded copy of an old library that cannot be changed, to be read in its place. It lies in the temporary folder,
 * where only its user may read it, until the program ends.
 */
final class PrivateCopy {
    @FunctionalInterface
    interface Upgrade {
        void run(Path copy) throws SQLException, IOException;
    }

    /** Tells whether the library has changed, as its owner may have done with an older Etude. */
    private record Stamp(long size, FileTime modified) {
        static Stamp of(Path file) throws IOException {
            return new Stamp(Files.size(file), Files.getLastModifiedTime(file));
        }
    }

    private record Snapshot(Path file, Stamp original) {}

    private final Path library;
    private volatile @Nullable Snapshot snapshot;

    PrivateCopy(Path library) {
        this.library = library;
    }

    boolean isUpToDate() throws IOException {
        Snapshot made = snapshot;
        return made != null && made.original().equals(Stamp.of(library)) && Files.exists(made.file());
    }

    /** There is one once it has been {@linkplain #renew renewed}. */
    Path file() {
        return Objects.requireNonNull(snapshot).file();
    }

    /** @param original is connected to the library, and in no transaction */
    void renew(Sql original, Upgrade upgrade) throws IOException {
        Stamp stamp = Stamp.of(library);
        Snapshot outdated = snapshot;
        if (outdated != null) {
            Files.deleteIfExists(outdated.file());
        }
        try {
            Path file = Files.createTempFile("etude-library", ".sqlite").toAbsolutePath();
            file.toFile().deleteOnExit();
            original.update("VACUUM INTO ?", file.toString());
            upgrade.run(file);
            snapshot = new Snapshot(file, stamp);
        } catch (SQLException failure) {
            throw notMade(String.valueOf(failure.getMessage()), failure);
        } catch (IOException failure) {
            throw notMade(FileErrors.cause(failure), failure);
        }
    }

    private FormatException notMade(String cause, Exception failure) {
        return new FormatException(
                Messages.get("library.fault.noCopy", library, System.getProperty("java.io.tmpdir"), cause), failure);
    }
}
