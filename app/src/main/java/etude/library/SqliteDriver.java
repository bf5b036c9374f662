package etude.library;

import etude.format.io.FileErrors;
import etude.format.io.FormatException;
import etude.text.Messages;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.util.LibraryLoaderUtil;

/** What SQLite's driver needs before it opens a file: its native code, and the file's address. */
final class SqliteDriver {
    /** More than the native code takes. */
    private static final int ROOM_BYTES = 2 << 20;

    /** The driver logs a stack trace for each way of loading that fails. The field keeps the level from being collected. */
    private static final Logger LOADER_LOG = Logger.getLogger(SQLiteJDBCLoader.class.getCanonicalName());

    private SqliteDriver() {}

    /** Unpacks the native code into the temporary folder and loads it, unless that has been done. */
    static void load() throws FormatException {
        LOADER_LOG.setLevel(Level.OFF);
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception failure) {
            throw new FormatException(whyNotLoaded(), failure);
        }
    }

    private static String whyNotLoaded() {
        if (!LibraryLoaderUtil.hasNativeLib(
                LibraryLoaderUtil.getNativeLibResourcePath(), LibraryLoaderUtil.getNativeLibName())) {
            return Messages.get("library.fault.noSqlite", System.getProperty("os.name"), System.getProperty("os.arch"));
        }
        String setting = System.getProperty("org.sqlite.tmpdir") == null ? "java.io.tmpdir" : "org.sqlite.tmpdir";
        Path folder = Path.of(System.getProperty(setting));
        return Messages.get("library.fault.temporaryFolder", folder, faultOf(folder), setting);
    }

    private static String faultOf(Path folder) {
        try {
            Path trial = Files.createTempFile(folder, "etude", null);
            try {
                Files.write(trial, new byte[ROOM_BYTES]);
            } finally {
                Files.delete(trial);
            }
            return Messages.get("library.fault.noPrograms");
        } catch (IOException failure) {
            return FileErrors.cause(failure);
        }
    }

    /**
     * A URI, since the driver reads options from a plain name with a question mark in it. SQLite refuses a URI that names a
     * host, so the server of a Windows network path goes into the path.
     */
    static String addressOf(URI file) {
        String server = file.getRawAuthority();
        return "jdbc:sqlite:file://" + (server == null ? "" : "//" + server) + file.getRawPath();
    }
}
