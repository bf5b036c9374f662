package etude.library;

import etude.format.io.FormatException;
import etude.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/**
 * The library's file. Each use is one transaction on a connection of its own, so nothing stays open, any thread or process
 * may use the file, and SQLite undoes whatever a kill cuts short. Nothing else may open the file: closing it would drop this
 * process's locks.
 */
final class Database {
    private static final int BUSY_TIMEOUT_MILLIS = 60_000;
    /** Until a change outgrows its cache, others can go on reading. */
    private static final int WRITING_CACHE_KILOBYTES = 64_000;

    @FunctionalInterface
    interface Transaction<T> {
        T run(Sql sql) throws SQLException, IOException;
    }

    /** The version of a file with nothing in it. */
    private static final long EMPTY = 0;

    /** The ways in which SQLite says that a file which it can read cannot be changed. */
    private static final Set<SQLiteErrorCode> UNWRITABLE =
            Set.of(SQLiteErrorCode.SQLITE_READONLY, SQLiteErrorCode.SQLITE_CANTOPEN, SQLiteErrorCode.SQLITE_FULL);

    private final GameRows rows;
    private final Path file;
    private final PrivateCopy copy;

    Database(GameRows rows) {
        this.rows = rows;
        this.file = rows.file();
        this.copy = new PrivateCopy(file);
    }

    <T> T read(Transaction<T> transaction) throws IOException {
        return run(file, false, transaction);
    }

    <T> T write(Transaction<T> transaction) throws IOException {
        return run(file, true, transaction);
    }

    /** A change needs the folder too, for its journal. */
    boolean isWritable() {
        return Files.isWritable(file) && Files.isWritable(Objects.requireNonNull(file.getParent()));
    }

    /** Reads all of the file. A change would otherwise go ahead as long as it missed the damage. */
    void requireSound() throws IOException {
        read(this::requireSound);
    }

    private boolean requireSound(Sql sql) throws SQLException, IOException {
        if (!sql.rows("PRAGMA quick_check(1)", row -> row.getString("quick_check"))
                .equals(List.of("ok"))) {
            throw refusal(Messages.get("library.fault.damaged"));
        }
        return true;
    }

    /** @param source the library's file, or its private copy */
    private <T> T run(Path source, boolean writes, Transaction<T> transaction) throws IOException {
        try (Connection connection = connect(source, writes)) {
            Sql sql = new Sql(connection);
            String begin = writes ? "BEGIN IMMEDIATE" : "BEGIN";
            sql.script(begin);
            if (version(sql) != Schema.VERSION) {
                // Two readers that both went on to write would wait for each other.
                sql.script("ROLLBACK");
                if (writes) {
                    makeCurrent(source);
                } else if (copy.isUpToDate() || !tryToMakeCurrent()) {
                    return readCopy(sql, transaction);
                }
                sql.script(begin);
            }
            T result = transaction.run(sql);
            sql.script("COMMIT");
            return result;
        } catch (SQLException error) {
            throw explained(error);
        }
    }

    /** False if the file cannot be changed. */
    private boolean tryToMakeCurrent() throws SQLException, IOException {
        try {
            makeCurrent(file);
            return true;
        } catch (SQLException error) {
            if (UNWRITABLE.contains(SQLiteErrorCode.getErrorCode(error.getErrorCode()))) {
                return false;
            }
            throw error;
        }
    }

    /** One thread at a time, so that no copy is replaced while it is being read. */
    private synchronized <T> T readCopy(Sql original, Transaction<T> transaction) throws SQLException, IOException {
        if (!copy.isUpToDate()) {
            requireSound(original);
            copy.renew(original, this::makeCurrent);
        }
        return run(copy.file(), false, transaction);
    }

    /** Makes the tables or upgrades them, in a transaction of its own, unless another program has just done so. */
    private void makeCurrent(Path source) throws SQLException, IOException {
        try (Connection connection = connect(source, true)) {
            Sql sql = new Sql(connection);
            sql.script("BEGIN IMMEDIATE");
            long version = version(sql);
            if (version == EMPTY) {
                sql.script(Schema.CREATE);
            } else if (version < Schema.VERSION) {
                requireSound(sql);
                SchemaUpgrade.run(sql, rows);
            }
            sql.script("COMMIT");
        }
    }

    private Connection connect(Path source, boolean writes) throws SQLException, IOException {
        SqliteDriver.load();
        if (Files.isDirectory(source)) {
            throw new FormatException(Messages.get("library.fault.folder", source));
        }
        if (!Files.exists(source)) {
            Files.createDirectories(Objects.requireNonNull(source.getParent()));
        } else if (Files.size(source) == 1) {
            // SQLite would take it for an empty file.
            throw refusal(Messages.get("library.fault.noLibrary"));
        }
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(BUSY_TIMEOUT_MILLIS);
        config.setGetGeneratedKeys(false);
        if (writes) {
            config.setCacheSize(-WRITING_CACHE_KILOBYTES);
        }
        return config.createConnection(SqliteDriver.addressOf(source.toUri()));
    }

    /** The version of the file's schema. It throws unless the file is empty, or a library that this Etude can read. */
    private long version(Sql sql) throws SQLException, IOException {
        long owner = sql.number("PRAGMA application_id").orElseThrow();
        long version = sql.number("PRAGMA user_version").orElseThrow();
        if (owner == 0 && version == 0) {
            if (sql.number("SELECT 1 FROM sqlite_schema").isEmpty()) {
                return EMPTY;
            }
            if (SchemaUpgrade.hasTablesOfVersion1(sql)) {
                return 1;
            }
        }
        if (owner != Schema.APPLICATION_ID || version < 1) {
            throw refusal(Messages.get("library.fault.noLibrary"));
        }
        if (version > Schema.VERSION) {
            throw new FormatException(Messages.get("library.fault.tooNew", file, version, Schema.VERSION));
        }
        return version;
    }

    private FormatException explained(SQLException error) {
        FormatException plain = switch (SQLiteErrorCode.getErrorCode(error.getErrorCode())) {
            case SQLITE_CORRUPT -> refusal(Messages.get("library.fault.damaged"));
            case SQLITE_NOTADB -> refusal(Messages.get("library.fault.noLibrary"));
            case SQLITE_BUSY -> new FormatException(Messages.get("library.fault.busy", file));
            case SQLITE_FULL -> new FormatException(Messages.get("library.fault.diskFull", file));
            case SQLITE_READONLY -> new FormatException(Messages.get("library.fault.readOnly", file));
            case SQLITE_CANTOPEN -> new FormatException(Messages.get("library.fault.cannotOpen", file));
            default -> new FormatException(Messages.get("library.fault.unusable", file, error.getMessage()));
        };
        plain.addSuppressed(error);
        return plain;
    }

    private FormatException refusal(String cause) {
        return new FormatException(Messages.get("library.fault.leftAsItIs", file, cause));
    }
}
