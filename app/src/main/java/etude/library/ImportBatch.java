package etude.library;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Games that go into the library in one transaction. */
final class ImportBatch {
    private static final int BYTES_A_VISIT = 64;
    private static final String VISIT = "(?, ?, ?, ?, ?, ?, ?, ?)";
    /** A statement costs the driver far more than a row. */
    private static final int VISITS_A_STATEMENT = 64;

    private record StoredGame(
            long id,
            GameEntry entry,
            @Nullable Long firstPlayer,
            @Nullable Long secondPlayer) {}

    private record VisitRow(long position, PositionVisit visit, StoredGame game) {}

    private final List<IndexedGame> games = new ArrayList<>();
    private long bytes;

    void add(IndexedGame game) {
        games.add(game);
        bytes += 2L * game.study().length()
                + (long) BYTES_A_VISIT * game.visits().size();
    }

    int size() {
        return games.size();
    }

    /** About how much memory it takes. */
    long bytes() {
        return bytes;
    }

    /** Gives the number of games that were not there yet. */
    int store(Sql sql) throws SQLException, IOException {
        List<VisitRow> visits = new ArrayList<>();
        int added = 0;
        for (IndexedGame game : games) {
            if (sql.number("SELECT id FROM games WHERE fingerprint = ?", game.fingerprint())
                    .isEmpty()) {
                StoredGame stored = insert(sql, game);
                game.visits().forEach(visit -> visits.add(new VisitRow(visit.position(), visit, stored)));
                added++;
            }
        }
        // In order, each page of the table is changed once.
        visits.sort(Comparator.comparingLong(VisitRow::position));
        for (int from = 0; from < visits.size(); from += VISITS_A_STATEMENT) {
            insert(sql, visits.subList(from, Math.min(visits.size(), from + VISITS_A_STATEMENT)));
        }
        return added;
    }

    private static StoredGame insert(Sql sql, IndexedGame game) throws SQLException, IOException {
        GameEntry entry = game.entry();
        Long first = playerId(sql, entry.first().player());
        Long second = playerId(sql, entry.second().player());
        sql.update(
                """
                INSERT INTO games (fingerprint, game, name, first_name, second_name, result, day, event, round, moves,
                    words, first_accuracy, second_accuracy, first_player, second_player)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                game.fingerprint(),
                entry.game().id(),
                entry.name(),
                entry.first().player(),
                entry.second().player(),
                entry.result().code,
                entry.day().number(),
                entry.event(),
                entry.round(),
                entry.moves(),
                entry.words(),
                IndexedGame.accuracyOf(entry.first()),
                IndexedGame.accuracyOf(entry.second()),
                first,
                second);
        long id = sql.number("SELECT last_insert_rowid()").orElseThrow();
        sql.update("INSERT INTO records (game, study) VALUES (?, ?)", id, game.study());
        return new StoredGame(id, entry, first, second);
    }

    private static @Nullable Long playerId(Sql sql, String name) throws SQLException, IOException {
        if (name.isEmpty()) {
            return null;
        }
        String folded = NameFolding.fold(name);
        sql.update("INSERT OR IGNORE INTO players (folded, name) VALUES (?, ?)", folded, name);
        return sql.number("SELECT id FROM players WHERE folded = ?", folded).orElseThrow();
    }

    private static void insert(Sql sql, List<VisitRow> rows) throws SQLException {
        List<@Nullable Object> values = new ArrayList<>();
        for (VisitRow row : rows) {
            StoredGame game = row.game();
            Collections.addAll(
                    values,
                    row.position(),
                    row.visit().move(),
                    row.visit().again(),
                    game.entry().result().code,
                    game.entry().day().number(),
                    game.id(),
                    game.firstPlayer(),
                    game.secondPlayer());
        }
        sql.update(
                "INSERT INTO visits (position, move, again, result, day, game, first_player, second_player) VALUES "
                        + String.join(", ", Collections.nCopies(rows.size(), VISIT)),
                values.toArray());
    }
}
