package etude.library;

import etude.format.Formats;
import etude.format.StudyReader;
import etude.format.io.FormatException;
import etude.game.Position;
import etude.study.Chapter;
import etude.study.PartialDate;
import etude.task.Monitor;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/** The games in one SQLite file, which is made when it is first used. Making this object opens nothing. */
public final class Library implements GameCollection {
    /** Its file's name in the data folder. */
    public static final String FILE_NAME = "library.sqlite";

    private static final String ENTRIES = """
            SELECT id, game, name, first_name, first_accuracy, second_name, second_accuracy,
                result, day, event, round, moves, words
            FROM games WHERE\s""";

    private record VisitGroup(PositionVisit visit, GameResult result, int games) {}

    private final Database database;
    private final Formats formats;

    public Library(Path file, Formats formats) {
        this.database = new Database(file);
        this.formats = formats;
    }

    public Path file() {
        return database.file();
    }

    /**
     * Adds the games of files, archives and folders. If it is cancelled, those that have been read so far stay.
     *
     * @param stored hears on the calling thread of the totals so far, each time that some games have gone into the file
     */
    public ImportResult addFiles(List<Path> sources, Monitor monitor, Consumer<ImportResult> stored)
            throws IOException {
        return new Importer(database, monitor, stored).addFiles(sources, formats);
    }

    public ImportResult add(List<Chapter> chapters, Monitor monitor) throws IOException {
        return new Importer(database, monitor, unused -> {}).add(chapters);
    }

    @Override
    public List<GameEntry> entries(GameFilter filter) throws IOException {
        SqlCondition condition = SqlCondition.of(filter);
        return database.read(
                sql -> sql.rows(ENTRIES + "TRUE" + condition.text() + " ORDER BY id", this::entry, condition.after()));
    }

    @Override
    public List<Chapter> chapters(List<GameEntry> entries) throws IOException {
        List<String> records = database.read(sql -> sql.rows(
                "SELECT study FROM json_each(?) AS wanted JOIN records ON game = wanted.value ORDER BY wanted.key",
                row -> row.getString(1),
                idsOf(entries)));
        List<Chapter> chapters = new ArrayList<>();
        StudyReader reader = formats.reader();
        for (String record : records) {
            try {
                chapters.add(reader.read(record, "").study().chapters().get(0));
            } catch (FormatException error) {
                throw new FormatException(file() + ": a game in the library is damaged: " + error.getMessage(), error);
            }
        }
        return chapters;
    }

    @Override
    public List<String> players() throws IOException {
        return database.read(sql -> sql.rows("""
                SELECT name FROM players
                ORDER BY (SELECT count(*) FROM games WHERE first_player = players.id)
                    + (SELECT count(*) FROM games WHERE second_player = players.id) DESC, folded""", row -> row.getString(1)));
    }

    @Override
    public PositionStatistics explore(Position position, GameFilter filter, int listed) throws IOException {
        long key = PositionKey.of(position);
        SqlCondition condition = SqlCondition.of(filter);
        PositionStatistics.Counter counter = new PositionStatistics.Counter(position);
        return counter.total(database.read(sql -> {
            List<VisitGroup> groups = sql.rows(
                    "SELECT move, again, result, count(*) FROM visits WHERE position = ?" + condition.text()
                            + " GROUP BY move, again, result",
                    row -> new VisitGroup(
                            new PositionVisit(key, row.getInt(1), row.getBoolean(2)),
                            GameResult.ofCode(row.getInt(3)),
                            row.getInt(4)),
                    condition.after(key));
            groups.forEach(group -> counter.add(group.visit(), group.result(), group.games()));
            return latest(sql, groups, condition, listed);
        }));
    }

    /** Each group lies in the order of its dates, so only its end need be read. */
    private List<GameEntry> latest(Sql sql, List<VisitGroup> groups, SqlCondition condition, int listed)
            throws SQLException, IOException {
        record Dated(int day, long game) {}
        List<Dated> found = new ArrayList<>();
        for (VisitGroup group : groups) {
            if (!group.visit().again()) {
                found.addAll(sql.rows(
                        "SELECT day, game FROM visits WHERE position = ?2 AND move = ?3 AND again = 0 AND result = ?4"
                                + condition.text() + " ORDER BY day DESC, game DESC LIMIT ?1",
                        row -> new Dated(row.getInt(1), row.getLong(2)),
                        condition.after(
                                Math.min(listed, group.games()),
                                group.visit().position(),
                                group.visit().move(),
                                group.result().code)));
            }
        }
        found.sort(Comparator.comparingInt(Dated::day)
                .thenComparingLong(Dated::game)
                .reversed());
        return sql.rows(
                ENTRIES + "id IN (SELECT value FROM json_each(?)) ORDER BY day DESC, id DESC",
                this::entry,
                Sql.array(found.stream().limit(listed).mapToLong(Dated::game)));
    }

    /** Deletes games for good, all or none. */
    public void delete(List<GameEntry> entries) throws IOException {
        String ids = idsOf(entries);
        database.requireSound();
        database.write(sql -> {
            sql.update("DELETE FROM visits WHERE game IN (SELECT value FROM json_each(?))", ids);
            sql.update("DELETE FROM records WHERE game IN (SELECT value FROM json_each(?))", ids);
            sql.update("DELETE FROM games WHERE id IN (SELECT value FROM json_each(?))", ids);
            return sql.update("""
                    DELETE FROM players
                    WHERE NOT EXISTS (SELECT 1 FROM games WHERE first_player = players.id OR second_player = players.id)""");
        });
    }

    void requireSound() throws IOException {
        database.requireSound();
    }

    /** Puts a game with its review in the place of the same game without. */
    void keep(long id, Chapter reviewed) throws IOException {
        GameEntry entry = GameEntry.of(id, reviewed);
        String record = IndexedGame.recordOf(reviewed);
        database.write(sql -> {
            sql.update("UPDATE records SET study = ? WHERE game = ?", record, id);
            return sql.update(
                    "UPDATE games SET first_accuracy = ?, second_accuracy = ? WHERE id = ?",
                    IndexedGame.accuracyOf(entry.first()),
                    IndexedGame.accuracyOf(entry.second()),
                    id);
        });
    }

    private static String idsOf(List<GameEntry> entries) {
        return Sql.array(entries.stream().mapToLong(GameEntry::id));
    }

    private GameEntry entry(ResultSet row) throws SQLException, FormatException {
        String game = row.getString(2);
        return new GameEntry(
                row.getLong(1),
                formats.games()
                        .byId(game)
                        .orElseThrow(() -> new FormatException(
                                file() + ": the library has games of " + game + ", which this Etude does not know")),
                row.getString(3),
                seat(row, 4),
                seat(row, 6),
                GameResult.ofCode(row.getInt(8)),
                new PartialDate(row.getInt(9)),
                row.getString(10),
                row.getString(11),
                row.getInt(12),
                row.getString(13));
    }

    private static GamePlayer seat(ResultSet row, int column) throws SQLException {
        double accuracy = row.getDouble(column + 1);
        OptionalDouble known = row.wasNull() ? OptionalDouble.empty() : OptionalDouble.of(accuracy);
        return new GamePlayer(row.getString(column), known);
    }
}
