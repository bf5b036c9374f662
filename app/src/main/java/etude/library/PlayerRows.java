package etude.library;

import etude.library.Aliases.Alias;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The players and their aliases, within one transaction. Each spelling has an id of its own, so joining moves no game. */
final class PlayerRows {
    private final Sql sql;
    private final Aliases aliases;

    PlayerRows(Sql sql) throws SQLException, IOException {
        this.sql = sql;
        aliases = new Aliases(sql
                .rows(
                        "SELECT folded, spelling, player FROM aliases",
                        row -> Map.entry(
                                row.getString("folded"), new Alias(row.getString("spelling"), row.getString("player"))))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    /** As they were when this object was made. */
    Aliases aliases() {
        return aliases;
    }

    void replaceAliases(Aliases changed) throws SQLException {
        sql.update("DELETE FROM aliases");
        for (Map.Entry<String, Alias> entry : changed.bySpelling().entrySet()) {
            sql.update(
                    "INSERT INTO aliases (folded, spelling, player) VALUES (?, ?, ?)",
                    entry.getKey(),
                    entry.getValue().spelling(),
                    entry.getValue().player());
        }
    }

    /** The id of a spelling, which is added if it is new; null if the player is not known. */
    @Nullable
    Long register(String spelling) throws SQLException, IOException {
        if (!GameTags.isKnown(spelling)) {
            return null;
        }
        String folded = NameFolding.fold(spelling);
        sql.update("INSERT OR IGNORE INTO players (folded, name) VALUES (?, ?)", folded, spelling);
        return idOf(folded).orElseThrow();
    }

    /** The ids of all of a player's spellings that games have. */
    List<Long> idsOf(String player) throws SQLException, IOException {
        List<Long> ids = new ArrayList<>();
        for (String folded : aliases.foldedSpellingsOf(player)) {
            idOf(folded).ifPresent(ids::add);
        }
        return ids;
    }

    private Optional<Long> idOf(String folded) throws SQLException, IOException {
        return sql.number("SELECT id FROM players WHERE folded = ?", folded);
    }

    /** Those with the most games first. */
    List<String> names() throws SQLException, IOException {
        Map<String, Integer> games = new HashMap<>();
        Map<String, String> byFolded = new TreeMap<>();
        sql.rows("""
                        SELECT name, (SELECT count(*) FROM games WHERE first_player = players.id)
                            + (SELECT count(*) FROM games WHERE second_player = players.id) AS games
                        FROM players""", row -> Map.entry(aliases.playerOf(row.getString("name")), row.getInt("games")))
                .forEach(spelling -> {
                    games.merge(spelling.getKey(), spelling.getValue(), Integer::sum);
                    byFolded.put(NameFolding.fold(spelling.getKey()), spelling.getKey());
                });
        return byFolded.values().stream()
                .sorted(Comparator.comparingInt(name -> -games.getOrDefault(name, 0)))
                .toList();
    }

    void deleteUnused() throws SQLException {
        sql.update("""
                DELETE FROM players
                WHERE NOT EXISTS (SELECT 1 FROM games WHERE first_player = players.id OR second_player = players.id)""");
    }
}
