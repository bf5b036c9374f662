package etude.library;

/** The tables of a library, and the marks by which its file is known. The manual describes them. */
final class Schema {
    /** "Etud" in ASCII. */
    static final int APPLICATION_ID = 0x45747564;

    static final int VERSION = 1;

    static final String CREATE = """
            CREATE TABLE players (
                id INTEGER PRIMARY KEY,
                folded TEXT NOT NULL UNIQUE,
                name TEXT NOT NULL
            ) STRICT;
            CREATE TABLE games (
                id INTEGER PRIMARY KEY AUTOINCREMENT,
                fingerprint TEXT NOT NULL UNIQUE,
                game TEXT NOT NULL,
                name TEXT NOT NULL,
                first_name TEXT NOT NULL,
                second_name TEXT NOT NULL,
                result INTEGER NOT NULL,
                day INTEGER NOT NULL,
                event TEXT NOT NULL,
                round TEXT NOT NULL,
                moves INTEGER NOT NULL,
                words TEXT NOT NULL,
                first_accuracy REAL,
                second_accuracy REAL,
                first_player INTEGER REFERENCES players,
                second_player INTEGER REFERENCES players
            ) STRICT;
            CREATE INDEX games_by_first_player ON games (first_player);
            CREATE INDEX games_by_second_player ON games (second_player);
            CREATE TABLE records (
                game INTEGER PRIMARY KEY REFERENCES games,
                study TEXT NOT NULL
            ) STRICT;
            CREATE TABLE visits (
                position INTEGER NOT NULL,
                move INTEGER NOT NULL,
                again INTEGER NOT NULL,
                result INTEGER NOT NULL,
                day INTEGER NOT NULL,
                game INTEGER NOT NULL REFERENCES games,
                first_player INTEGER,
                second_player INTEGER,
                PRIMARY KEY (position, move, again, result, day, game)
            ) STRICT, WITHOUT ROWID;
            PRAGMA application_id = %d;
            PRAGMA user_version = %d;
            """.formatted(APPLICATION_ID, VERSION);

    private Schema() {}
}
