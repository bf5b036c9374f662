package etude.library;

/** The tables of a library, and the marks by which its file is known. The manual describes them. */
final class Schema {
    /** "Etud" in ASCII. */
    static final int APPLICATION_ID = 0x45747564;

    static final int VERSION = 2;

    static final String MARKS =
            "PRAGMA application_id = " + APPLICATION_ID + "; PRAGMA user_version = " + VERSION + ";";

    static final String GAMES = """
            CREATE TABLE games (
                id INTEGER PRIMARY KEY AUTOINCREMENT,
                revision INTEGER NOT NULL,
                game TEXT NOT NULL,
                name TEXT NOT NULL,
                first_name TEXT NOT NULL,
                second_name TEXT NOT NULL,
                first_rating INTEGER,
                second_rating INTEGER,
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
            CREATE INDEX games_by_revision ON games (revision);
            """;

    static final String LINES = """
            CREATE TABLE lines (
                first_player INTEGER NOT NULL,
                second_player INTEGER NOT NULL,
                line TEXT NOT NULL,
                game INTEGER NOT NULL REFERENCES games,
                event TEXT NOT NULL,
                site TEXT NOT NULL,
                round TEXT NOT NULL,
                day INTEGER NOT NULL,
                result INTEGER NOT NULL,
                PRIMARY KEY (first_player, second_player, line, game)
            ) STRICT, WITHOUT ROWID;
            """;

    static final String ALIASES = """
            CREATE TABLE aliases (
                folded TEXT PRIMARY KEY,
                spelling TEXT NOT NULL,
                player TEXT NOT NULL
            ) STRICT;
            """;

    static final String EXPLANATIONS = """
            CREATE TABLE explanations (
                game INTEGER NOT NULL REFERENCES games,
                turn TEXT NOT NULL,
                edition TEXT NOT NULL,
                worse INTEGER NOT NULL,
                idea TEXT NOT NULL,
                text TEXT NOT NULL,
                better TEXT NOT NULL,
                reasons TEXT NOT NULL,
                PRIMARY KEY (game, turn)
            ) STRICT;
            """;

    static final String CREATE = GAMES + LINES + ALIASES + EXPLANATIONS + """
            CREATE TABLE players (
                id INTEGER PRIMARY KEY,
                folded TEXT NOT NULL UNIQUE,
                name TEXT NOT NULL
            ) STRICT;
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
            """ + MARKS;

    private Schema() {}
}
