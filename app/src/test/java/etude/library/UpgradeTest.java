package etude.library;

import static etude.library.SampleGames.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import etude.analysis.review.Review;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.study.Chapter;
import etude.study.PartialDate;
import etude.task.Monitor;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The release with schema 1 wrote both files. One has seven games, of which Ann's four are reviewed, and the fourth is a
 * beginning of the fifth. The other is what it left in Arabic.
 */
class UpgradeTest {
    private static final Position SMALL = Ataxx.GAME.parse("x2o/4/4/o2x x 0 1");

    /** All that an upgrade must leave as it is. Version 1 could not read the second game's date and result. */
    private static final String KEPT = """
            SELECT json_array(game, study) FROM records
            UNION ALL SELECT json_array(id, folded, name) FROM players
            UNION ALL SELECT json_array(position, move, again, game, first_player, second_player) FROM visits
            UNION ALL SELECT json_array(id, result, day) FROM games WHERE id <> 2
            UNION ALL SELECT json_array(id, game, name, first_name, second_name, event, round, moves,
                round(first_accuracy, 6), round(second_accuracy, 6), first_player, second_player) FROM games
            ORDER BY 1""";

    @TempDir
    Path folder;

    private Path file;
    private Library library;

    @BeforeEach
    void copyTheLibrary() throws IOException {
        use("version-1.sqlite");
    }

    private void use(String name) throws IOException {
        file = folder.resolve(name);
        try (InputStream in = UpgradeTest.class.getResourceAsStream(name)) {
            Files.copy(in, file);
        }
        library = new Library(file, SampleGames.FORMATS);
    }

    private <T> T withoutUpgrading(Database.Transaction<T> work) throws IOException, SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file.toUri())) {
            return work.run(new Sql(connection));
        }
    }

    private List<String> query(String query) throws IOException, SQLException {
        return withoutUpgrading(sql -> sql.rows(query, row -> row.getString(1)));
    }

    @Test
    void everyRowIsKeptAndTheTablesAreThoseOfANewLibrary() throws Exception {
        List<String> before = query(KEPT);
        List<GameEntry> games = library.entries(GameFilter.NONE);

        assertThat(query(KEPT)).isEqualTo(before);
        assertThat(games).extracting(GameEntry::moves).containsExactly(5, 4, 3, 2, 4, 2, 1);
        assertThat(library.chapters(games).stream().flatMap(game -> Review.storedIn(game).stream()))
                .hasSize(4);
        String schema = "SELECT sql FROM sqlite_schema ORDER BY name";
        List<String> upgraded = query(schema);
        Files.delete(file);
        library.players();
        assertThat(upgraded).isEqualTo(query(schema));
    }

    @Test
    void ratingsDatesAndResultsAreReadFromTheRecords() throws IOException {
        PartialDate day = PartialDate.ofTag("2025.03.25");
        assertThat(library.entries(GameFilter.NONE).get(0).first().rating()).isEqualTo(OptionalInt.of(1500));
        assertThat(library.explore(SMALL, new GameFilter("", null, day, day), 0).moves())
                .extracting(move -> move.tally().describe())
                .containsExactly("1 game: 0 won, 1 drawn, 0 lost");
    }

    @Test
    void storedGamesAreKnownAgainButNotJoined() throws IOException {
        List<Chapter> stored = library.chapters(library.entries(GameFilter.NONE));
        assertThat(library.add(stored, Monitor.NONE).known()).isEqualTo(7);

        ImportResult later = library.add(
                List.of(game(SMALL, "a3 c4 a4c3 b2", "First", "Ann", "Second", "Zoë Müller")), Monitor.NONE);
        assertThat(later.merged()).extracting(ImportResult.MergedCopy::id).containsExactly(3L);
        assertThat(library.entries(GameFilter.NONE))
                .extracting(GameEntry::moves)
                .containsExactly(5, 4, 4, 2, 4, 2, 1);
    }

    @Test
    void aDeletedGamesIdIsNotUsedAgainAndADamagedRecordIsKept() throws Exception {
        withoutUpgrading(sql -> {
            sql.script("""
                    DELETE FROM visits WHERE game = 7; DELETE FROM records WHERE game = 7; DELETE FROM games WHERE id = 7;
                    UPDATE records SET study = '{' WHERE game = 6""");
            return true;
        });
        library.add(List.of(game(SMALL, "b3")), Monitor.NONE);
        assertThat(library.entries(GameFilter.NONE))
                .extracting(GameEntry::id)
                .containsExactly(1L, 2L, 3L, 4L, 5L, 6L, 8L);
        assertThat(query("SELECT study FROM records WHERE game = 6")).containsExactly("{");
    }

    @Test
    void aKillLeavesVersionOneAndTheNextUseUpgradesIt() throws Exception {
        List<String> before = query(KEPT);
        KilledWriter.run(file, folder);
        assertThat(query("PRAGMA user_version")).containsExactly("1");
        assertThat(library.entries(GameFilter.NONE)).hasSize(7);
        assertThat(query(KEPT)).isEqualTo(before);
    }

    @Test
    void anUpgradeThatFailsAtItsEndChangesNothing() throws Exception {
        withoutUpgrading(sql ->
                sql.update("CREATE TRIGGER fault BEFORE INSERT ON visits BEGIN SELECT raise(ABORT, 'no room'); END"));
        byte[] before = Files.readAllBytes(file);
        assertThatThrownBy(library::players).hasMessageContaining("no room");
        assertThat(file).hasBinaryContent(before);
    }

    @Test
    void aDamagedFileIsNotUpgraded() throws IOException {
        byte[] holed = Files.readAllBytes(file);
        Arrays.fill(holed, holed.length - 4096, holed.length, (byte) 7);
        holed[4096] = 7;
        Files.write(file, holed);
        assertThatThrownBy(library::players).hasMessageContainingAll("damaged", "left as it is");
        assertThat(file).hasBinaryContent(holed);
    }

    @Test
    void aReadOnlyFileIsReadAndLeftAsItIs() throws IOException {
        byte[] bytes = makeReadOnly();

        List<GameEntry> games = library.entries(GameFilter.NONE);
        assertThat(games).extracting(GameEntry::moves).containsExactly(5, 4, 3, 2, 4, 2, 1);
        assertThat(games.get(0).first().rating()).isEqualTo(OptionalInt.of(1500));
        assertThat(library.chapters(games)).hasSize(7);
        assertThatThrownBy(() -> library.add(List.of(game(SMALL, "b3")), Monitor.NONE))
                .hasMessageContaining("may be read, but not changed");
        assertThat(file).hasBinaryContent(bytes);
    }

    @Test
    void aReadOnlyFileIsReadAnewOnceItsOwnerHasChangedIt() throws Exception {
        byte[] writable = Files.readAllBytes(file);
        makeReadOnly();
        assertThat(library.entries(GameFilter.NONE)).hasSize(7);

        Files.write(file, writable);
        withoutUpgrading(sql -> sql.update("DELETE FROM games WHERE id = 7"));
        makeReadOnly();
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));

        assertThat(library.entries(GameFilter.NONE)).hasSize(6);
    }

    /** SQLite only reads a file whose header asks for a newer writer. Permissions would not stop an administrator. */
    private byte[] makeReadOnly() throws IOException {
        int writerVersion = 18;
        byte[] bytes = Files.readAllBytes(file);
        bytes[writerVersion] = 3;
        Files.write(file, bytes);
        return bytes;
    }

    @Test
    void aStoredDateAndResultAreKnownAgainInTheirStandardSpelling() throws IOException {
        Chapter stored = library.chapters(library.entries(GameFilter.NONE)).get(1);
        Map<String, String> tags = new HashMap<>(stored.tags());
        assertThat(tags.put(Chapter.DATE, "2025.03.25")).isNotNull().isNotEqualTo("2025.03.25");
        assertThat(tags.put(Chapter.RESULT, "1/2-1/2")).isNotNull().isNotEqualTo("1/2-1/2");

        assertThat(library.add(List.of(stored.withTags(tags)), Monitor.NONE).known())
                .isOne();
    }

    @Test
    void twoCanComeToItAtOnce() throws IOException {
        CompletableFuture<List<String>> other = CompletableFuture.supplyAsync(() -> {
            try {
                return library.players();
            } catch (IOException failure) {
                throw new AssertionError(failure);
            }
        });
        assertThat(library.players()).hasSize(5).isEqualTo(other.join());
    }

    @Test
    void theUnmarkedFileIsUsable() throws Exception {
        use("version-1-unmarked.sqlite");
        assertThat(query("PRAGMA application_id")).containsExactly("0");
        library.add(List.of(game(SMALL, "b3")), Monitor.NONE);
        assertThat(library.entries(GameFilter.NONE)).hasSize(1);
    }
}
