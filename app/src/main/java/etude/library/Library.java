package etude.library;

import etude.analysis.review.FinishedReview;
import etude.format.Formats;
import etude.format.io.FormatException;
import etude.format.record.RecordHeader;
import etude.game.Position;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Node;
import etude.study.TreeEdits;
import etude.task.Monitor;
import etude.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The games in one SQLite file, which is made when it is first used. Making this object opens nothing. */
public final class Library implements GameCollection {
    /** Its file's name in the data folder. */
    public static final String FILE_NAME = "library.sqlite";

    private record VisitGroup(PositionVisit visit, GameResult result, int games) {}

    private final GameRows rows;
    private final Database database;
    private final ExplanationStore explanations;

    public Library(Path file, Formats formats) {
        rows = new GameRows(file.toAbsolutePath(), formats);
        database = new Database(rows);
        explanations = new ExplanationStore(database);
    }

    public Path file() {
        return rows.file();
    }

    public ExplanationStore explanations() {
        return explanations;
    }

    /**
     * Stores a game that is being played, as it stands now. It is never taken for a copy of another.
     *
     * @param id what this method gave for the same game before, if anything. The notes on the moves that still stand are kept
     */
    public long storeGame(OptionalLong id, Chapter game) throws IOException {
        if (id.isEmpty()) {
            database.requireSound();
        }
        return database.write(sql -> {
            GameWriter writer = new GameWriter(sql, new PlayerRows(sql));
            Optional<String> record = id.isPresent() ? rows.text(sql, id.getAsLong()) : Optional.empty();
            long stored;
            if (record.isPresent()) {
                stored = id.getAsLong();
                Chapter before = rows.chapter(record.get());
                writer.replace(stored, before, withNotesOf(before, game));
            } else {
                stored = writer.insert(IndexedGame.of(game));
            }
            writer.flush();
            return stored;
        });
    }

    private static Chapter withNotesOf(Chapter before, Chapter game) {
        MovePath line = MovePath.of(game.root().mainLine());
        Node tree = TreeEdits.makeMainLine(before.root().withLine(line), line);
        Map<String, String> tags = new LinkedHashMap<>(before.tags());
        tags.keySet().removeAll(List.of(Chapter.RESULT, RecordHeader.TERMINATION));
        tags.putAll(game.tags());
        return game.withRoot(tree.update(line, end -> end.withChildren(List.of())))
                .withTags(tags);
    }

    /**
     * Adds the games of files, archives and folders, and merges those that are copies. If it is cancelled, those that have
     * been read so far stay.
     *
     * @param stored hears on the calling thread of the totals so far, each time that some games have gone into the file
     */
    public ImportResult addFiles(List<Path> sources, Monitor monitor, Consumer<ImportResult> stored)
            throws IOException {
        return new Importer(database, rows, monitor, stored).addFiles(sources);
    }

    public ImportResult add(List<Chapter> chapters, Monitor monitor) throws IOException {
        return new Importer(database, rows, monitor, unused -> {}).add(chapters);
    }

    @Override
    public List<GameEntry> entries(GameFilter filter) throws IOException {
        return database.read(sql -> {
            PlayerRows players = new PlayerRows(sql);
            SqlCondition condition = SqlCondition.of(filter, players);
            return rows.entries(sql, players.aliases(), "TRUE" + condition.text() + " ORDER BY id", condition.after());
        });
    }

    /** Reads only the games that were added or changed since, unless some were deleted or names were joined. */
    @Override
    public GameListing list(GameListing earlier) throws IOException {
        return database.read(sql -> {
            Aliases aliases = new PlayerRows(sql).aliases();
            long revision = GameWriter.latestRevision(sql);
            long count = sql.number("SELECT count(*) FROM games").orElseThrow();
            if (aliases.equals(earlier.aliases()) && revision >= earlier.revision()) {
                GameListing updated = revision == earlier.revision() ? earlier : update(sql, earlier, revision);
                if (updated.entries().size() == count) {
                    return updated;
                }
            }
            return new GameListing(rows.entries(sql, aliases, "TRUE ORDER BY id"), aliases, revision);
        });
    }

    private GameListing update(Sql sql, GameListing earlier, long revision) throws SQLException, IOException {
        List<GameEntry> changed = rows.entries(sql, earlier.aliases(), "revision > ?", earlier.revision());
        changed.sort(Comparator.comparingLong(GameEntry::id));
        Map<Long, GameEntry> byId = new LinkedHashMap<>();
        Stream.concat(earlier.entries().stream(), changed.stream()).forEach(entry -> byId.put(entry.id(), entry));
        return new GameListing(List.copyOf(byId.values()), earlier.aliases(), revision);
    }

    @Override
    public List<Chapter> chapters(List<GameEntry> entries) throws IOException {
        List<String> records = database.read(sql -> sql.rows(
                "SELECT study FROM json_each(?) AS wanted JOIN records ON game = wanted.value ORDER BY wanted.key",
                row -> row.getString("study"),
                idsOf(entries)));
        List<Chapter> chapters = new ArrayList<>();
        for (String record : records) {
            chapters.add(rows.chapter(record));
        }
        return chapters;
    }

    @Override
    public List<String> players() throws IOException {
        return database.read(sql -> new PlayerRows(sql).names());
    }

    /** Unlike the other methods, it makes no file if there is none. */
    @Override
    public Aliases aliases() throws IOException {
        return Files.exists(file()) ? database.read(sql -> new PlayerRows(sql).aliases()) : Aliases.NONE;
    }

    /** Counts other names as a player's from now on, also in games that are added later. No record is changed. */
    public void joinNames(String player, List<String> others) throws IOException {
        for (String name : Stream.concat(Stream.of(player), others.stream()).toList()) {
            if (!GameTags.isKnown(name)) {
                throw new FormatException(Messages.get("library.fault.noName", name));
            }
        }
        changeAliases(aliases -> aliases.joining(player, others));
    }

    /** Undoes {@link #joinNames} for these names. Copies that were merged meanwhile stay so. */
    public void separateNames(List<String> names) throws IOException {
        changeAliases(aliases -> aliases.separating(names));
    }

    private void changeAliases(UnaryOperator<Aliases> change) throws IOException {
        database.requireSound();
        database.write(sql -> {
            PlayerRows players = new PlayerRows(sql);
            players.replaceAliases(change.apply(players.aliases()));
            return true;
        });
    }

    @Override
    public PositionStatistics explore(Position position, GameFilter filter, int listed) throws IOException {
        long key = PositionKey.of(position);
        PositionStatistics.Counter counter = new PositionStatistics.Counter(position);
        return counter.total(database.read(sql -> {
            PlayerRows players = new PlayerRows(sql);
            SqlCondition condition = SqlCondition.of(filter, players);
            List<VisitGroup> groups = sql.rows(
                    "SELECT move, again, result, count(*) AS games FROM visits WHERE position = ?" + condition.text()
                            + " GROUP BY move, again, result",
                    row -> new VisitGroup(
                            new PositionVisit(key, row.getInt("move"), row.getBoolean("again")),
                            GameResult.ofCode(row.getInt("result")),
                            row.getInt("games")),
                    condition.after(key));
            groups.forEach(group -> counter.add(group.visit(), group.result(), group.games()));
            return rows.entries(
                    sql,
                    players.aliases(),
                    "id IN (SELECT value FROM json_each(?)) ORDER BY day DESC, id DESC",
                    latestIds(sql, groups, condition, listed));
        }));
    }

    /** Each group lies in the order of its dates, so only its end need be read. */
    private static String latestIds(Sql sql, List<VisitGroup> groups, SqlCondition condition, int listed)
            throws SQLException, IOException {
        record Dated(int day, long game) {}
        List<Dated> found = new ArrayList<>();
        for (VisitGroup group : groups) {
            if (!group.visit().again()) {
                found.addAll(sql.rows(
                        "SELECT day, game FROM visits WHERE position = ?2 AND move = ?3 AND again = 0 AND result = ?4"
                                + condition.text() + " ORDER BY day DESC, game DESC LIMIT ?1",
                        row -> new Dated(row.getInt("day"), row.getLong("game")),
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
        return Sql.array(found.stream().limit(listed).mapToLong(Dated::game));
    }

    /** Deletes games for good, all or none. */
    public void delete(List<GameEntry> entries) throws IOException {
        String ids = idsOf(entries);
        database.requireSound();
        database.write(sql -> {
            for (String table : List.of("visits", "lines", "explanations", "records")) {
                sql.update("DELETE FROM " + table + " WHERE game IN (SELECT value FROM json_each(?))", ids);
            }
            sql.update("DELETE FROM games WHERE id IN (SELECT value FROM json_each(?))", ids);
            new PlayerRows(sql).deleteUnused();
            return true;
        });
    }

    void requireSound() throws IOException {
        database.requireSound();
    }

    /**
     * Writes a review into the game as it is now, since a copy may have been merged into it while it was being reviewed.
     *
     * @return false if that game is no longer there
     */
    boolean storeReview(long id, FinishedReview review) throws IOException {
        return database.write(sql -> {
            Optional<String> record = rows.text(sql, id);
            if (record.isEmpty()) {
                return false;
            }
            Chapter game = rows.chapter(record.get());
            if (!review.fits(game)) {
                return false;
            }
            GameWriter writer = new GameWriter(sql, new PlayerRows(sql));
            writer.replace(id, game, review.writeInto(game));
            writer.flush();
            return true;
        });
    }

    private static String idsOf(List<GameEntry> entries) {
        return Sql.array(entries.stream().mapToLong(GameEntry::id));
    }
}
