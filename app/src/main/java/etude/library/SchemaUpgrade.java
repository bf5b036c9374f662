package etude.library;

import etude.format.io.FormatException;
import etude.study.Chapter;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** Takes a library from version 1 of the {@link Schema} to version 2. Every game keeps its id and its record. */
final class SchemaUpgrade {
    private static final int GAMES_A_FLUSH = 2000;

    private static final List<String> VERSION_1_OBJECTS =
            List.of("games", "games_by_first_player", "games_by_second_player", "players", "records", "visits");

    private static final String KEPT_COLUMNS = """
            id, game, name, first_name, second_name, result, day, event, round, moves, words,
            first_accuracy, second_accuracy, first_player, second_player""";

    private SchemaUpgrade() {}

    /** In a locale with its own digits, the release with version 1 made its tables, and failed to mark the file as a library. */
    static boolean hasTablesOfVersion1(Sql sql) throws SQLException, IOException {
        return sql.rows(
                                "SELECT name FROM sqlite_schema WHERE name NOT LIKE 'sqlite%' ORDER BY name",
                                row -> row.getString("name"))
                        .equals(VERSION_1_OBJECTS)
                && sql.number("SELECT 1 FROM pragma_table_info('games') WHERE name = 'fingerprint'")
                        .isPresent();
    }

    /** Works within the caller's transaction. */
    static void run(Sql sql, GameRows rows) throws SQLException, IOException {
        rebuildGames(sql);
        sql.script(Schema.LINES + Schema.ALIASES + Schema.EXPLANATIONS + Schema.MARKS);
        // The records give the new columns, and dates and results that version 1 could not read.
        GameWriter writer = new GameWriter(sql, new PlayerRows(sql));
        int done = 0;
        for (long id : sql.rows("SELECT id FROM games ORDER BY id", row -> row.getLong("id"))) {
            Optional<Chapter> game = rows.text(sql, id).flatMap(text -> readable(rows, text));
            if (game.isPresent()) {
                writer.index(id, game.get(), game.get());
            }
            if (++done % GAMES_A_FLUSH == 0) {
                writer.flush();
            }
        }
        writer.flush();
    }

    /** SQLite cannot drop a unique column, as {@code fingerprint} is. The counter goes along, so no id is used again. */
    private static void rebuildGames(Sql sql) throws SQLException, IOException {
        long lastId = sql.number("SELECT seq FROM sqlite_sequence WHERE name = 'games'")
                .orElse(0L);
        sql.script("CREATE TABLE old_games AS SELECT * FROM games; DROP TABLE games;" + Schema.GAMES);
        sql.update("INSERT INTO sqlite_sequence (name, seq) VALUES ('games', ?)", lastId);
        sql.script("INSERT INTO games (revision, " + KEPT_COLUMNS + ") SELECT 1, " + KEPT_COLUMNS
                + " FROM old_games; DROP TABLE old_games");
    }

    /** A record that cannot be read keeps its rows as they are. It must not lock the user out of the other games. */
    private static Optional<Chapter> readable(GameRows rows, String text) {
        try {
            return Optional.of(rows.chapter(text));
        } catch (FormatException damaged) {
            return Optional.empty();
        }
    }
}
