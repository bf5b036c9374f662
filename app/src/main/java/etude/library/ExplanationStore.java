package etude.library;

import etude.game.Line;
import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** The explanations of the mistakes in a library's games. They go when their game does. */
public final class ExplanationStore {
    /** One turn of one game. It names the position, since a game that goes on after a take-back has other turns. */
    public record TurnKey(long game, String turn) {
        public static TurnKey of(GameEntry game, Line turn) {
            return new TurnKey(
                    game.id(),
                    turn.start().text()
                            + turn.moves().stream()
                                    .map(move -> " " + move.text())
                                    .collect(Collectors.joining()));
        }
    }

    private final Database database;

    /** For a library that cannot be changed, so that its reports have their reasons all the same. */
    private final Map<TurnKey, StoredExplanation> unsaved = new ConcurrentHashMap<>();

    ExplanationStore(Database database) {
        this.database = database;
    }

    public Map<TurnKey, StoredExplanation> of(List<GameEntry> games) throws IOException {
        Map<TurnKey, StoredExplanation> found = new HashMap<>();
        database.read(sql -> sql.rows(
                        "SELECT * FROM explanations WHERE game IN (SELECT value FROM json_each(?))",
                        row -> Map.entry(new TurnKey(row.getLong("game"), row.getString("turn")), explanation(row)),
                        Sql.array(games.stream().mapToLong(GameEntry::id))))
                .forEach(row -> found.put(row.getKey(), row.getValue()));
        found.putAll(unsaved);
        return found;
    }

    private static StoredExplanation explanation(ResultSet row) throws SQLException {
        return new StoredExplanation(
                row.getString("edition"),
                row.getBoolean("worse"),
                row.getString("idea"),
                row.getString("text"),
                row.getString("better"),
                row.getString("reasons"));
    }

    /** In the place of any earlier one, unless the game has been deleted meanwhile. */
    void put(TurnKey key, StoredExplanation found) throws IOException {
        if (!database.isWritable()) {
            unsaved.put(key, found);
            return;
        }
        database.write(sql -> sql.update(
                """
                INSERT OR REPLACE INTO explanations (game, turn, edition, worse, idea, text, better, reasons)
                SELECT id, ?, ?, ?, ?, ?, ?, ? FROM games WHERE id = ?""",
                key.turn(),
                found.edition(),
                found.worse(),
                found.idea(),
                found.text(),
                found.better(),
                found.reasons(),
                key.game()));
    }
}
