package etude.library;

import etude.study.Chapter;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes games within one transaction, and keeps all their tables in step. {@link #flush} must come last. */
final class GameWriter {
    /** Stands for a missing player in a key, which cannot hold a null. */
    static final long NO_PLAYER = 0;

    private static final String COLUMNS = """
            game, name, first_name, second_name, first_rating, second_rating, first_accuracy, second_accuracy,
            result, day, event, round, moves, words, first_player, second_player, revision""";
    private static final String VALUES = Sql.places(COLUMNS.split(",", -1).length);

    /** A statement costs the driver far more than a row. */
    private static final int VISITS_A_STATEMENT = 64;

    /** What the rows of a game's visits and line repeat of it. */
    private record Summary(
            long id,
            int result,
            int day,
            @Nullable Long firstPlayer,
            @Nullable Long secondPlayer) {
        long firstKey() {
            return Objects.requireNonNullElse(firstPlayer, NO_PLAYER);
        }

        long secondKey() {
            return Objects.requireNonNullElse(secondPlayer, NO_PLAYER);
        }
    }

    private record VisitRow(PositionVisit visit, Summary game) {}

    private final Sql sql;
    private final PlayerRows players;
    private final long revision;
    private final Map<Long, List<VisitRow>> unwritten = new HashMap<>();

    GameWriter(Sql sql, PlayerRows players) throws SQLException, IOException {
        this.sql = sql;
        this.players = players;
        // With the time in it, no revision comes again after its game is deleted, or in a file that takes this one's
        // place.
        revision = Math.max(latestRevision(sql) + 1, Instant.now().toEpochMilli());
    }

    static long latestRevision(Sql sql) throws SQLException, IOException {
        return sql.number("SELECT coalesce(max(revision), 0) FROM games").orElseThrow();
    }

    /** Gives its id. */
    long insert(IndexedGame game) throws SQLException, IOException {
        sql.update(
                "INSERT INTO games (" + COLUMNS + ") VALUES " + VALUES,
                valuesOf(game.entry()).toArray());
        Summary stored = summary(sql.number("SELECT last_insert_rowid()").orElseThrow());
        sql.update("INSERT INTO records (game, study) VALUES (?, ?)", stored.id(), game.study());
        insertLine(stored, game.key());
        queue(stored, game.visits());
        return stored.id();
    }

    /** Puts another version of a stored game in its place. */
    void replace(long id, Chapter before, Chapter after) throws SQLException, IOException {
        sql.update("UPDATE records SET study = ? WHERE game = ?", GameRows.textOf(after), id);
        Summary old = summary(id);
        sql.update(
                "DELETE FROM lines WHERE first_player = ? AND second_player = ? AND line = ? AND game = ?",
                old.firstKey(),
                old.secondKey(),
                LineKey.of(before).line(),
                id);
        index(id, before, after);
    }

    /** Works out anew all that follows from a game's record. It must have no row in {@code lines}. */
    void index(long id, Chapter before, Chapter after) throws SQLException, IOException {
        Summary old = summary(id);
        List<@Nullable Object> values = valuesOf(GameEntry.of(id, after));
        values.add(id);
        sql.update("UPDATE games SET (" + COLUMNS + ") = " + VALUES + " WHERE id = ?", values.toArray());
        Summary stored = summary(id);
        insertLine(stored, LineKey.of(after));
        if (!stored.equals(old) || !before.root().mainLine().equals(after.root().mainLine())) {
            if (!unwritten.containsKey(id)) {
                deleteVisits(old, PositionVisit.allIn(before));
            }
            queue(stored, PositionVisit.allIn(after));
        }
    }

    /** Writes the visits. They wait for this so that they go in order, which changes each page of their table once. */
    void flush() throws SQLException {
        List<VisitRow> rows = new ArrayList<>();
        unwritten.values().forEach(rows::addAll);
        unwritten.clear();
        rows.sort(Comparator.comparingLong(row -> row.visit().position()));
        for (int from = 0; from < rows.size(); from += VISITS_A_STATEMENT) {
            insertVisits(rows.subList(from, Math.min(rows.size(), from + VISITS_A_STATEMENT)));
        }
    }

    /** In the order of {@link #COLUMNS}. */
    private List<@Nullable Object> valuesOf(GameEntry entry) throws SQLException, IOException {
        GamePlayer first = entry.first();
        GamePlayer second = entry.second();
        return new ArrayList<>(Arrays.<@Nullable Object>asList(
                entry.game().id(),
                entry.name(),
                first.name(),
                second.name(),
                first.rating().isPresent() ? first.rating().getAsInt() : null,
                second.rating().isPresent() ? second.rating().getAsInt() : null,
                first.accuracy().isPresent() ? first.accuracy().getAsDouble() : null,
                second.accuracy().isPresent() ? second.accuracy().getAsDouble() : null,
                entry.result().code,
                entry.date().number(),
                entry.event(),
                entry.round(),
                entry.moves(),
                entry.words(),
                players.register(first.name()),
                players.register(second.name()),
                revision));
    }

    private Summary summary(long id) throws SQLException, IOException {
        return sql.rows(
                        "SELECT result, day, first_player, second_player FROM games WHERE id = ?",
                        row -> new Summary(
                                id,
                                row.getInt("result"),
                                row.getInt("day"),
                                row.getObject("first_player") instanceof Number first ? first.longValue() : null,
                                row.getObject("second_player") instanceof Number second ? second.longValue() : null),
                        id)
                .get(0);
    }

    private void insertLine(Summary game, LineKey key) throws SQLException {
        sql.update(
                "INSERT INTO lines (first_player, second_player, line, game, event, site, round, day, result) VALUES "
                        + Sql.places(9),
                game.firstKey(),
                game.secondKey(),
                key.line(),
                game.id(),
                key.event(),
                key.site(),
                key.round(),
                game.day(),
                game.result());
    }

    private void queue(Summary game, List<PositionVisit> visits) {
        unwritten.put(
                game.id(),
                visits.stream().map(visit -> new VisitRow(visit, game)).toList());
    }

    /** By their whole keys, since no index leads from a game to its visits. */
    private void deleteVisits(Summary game, List<PositionVisit> visits) throws SQLException {
        for (PositionVisit visit : visits) {
            sql.update(
                    "DELETE FROM visits WHERE (position, move, again, result, day, game) = " + Sql.places(6),
                    visit.position(),
                    visit.move(),
                    visit.again(),
                    game.result(),
                    game.day(),
                    game.id());
        }
    }

    private void insertVisits(List<VisitRow> rows) throws SQLException {
        List<@Nullable Object> values = new ArrayList<>();
        for (VisitRow row : rows) {
            Summary game = row.game();
            Collections.addAll(
                    values,
                    row.visit().position(),
                    row.visit().move(),
                    row.visit().again(),
                    game.result(),
                    game.day(),
                    game.id(),
                    game.firstPlayer(),
                    game.secondPlayer());
        }
        sql.update(
                "INSERT INTO visits (position, move, again, result, day, game, first_player, second_player) VALUES "
                        + String.join(", ", Collections.nCopies(rows.size(), Sql.places(8))),
                values.toArray());
    }
}
