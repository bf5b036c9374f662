package etude.library;

import static etude.library.SampleGames.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import etude.ForkedJava;
import etude.Main;
import etude.TestGames;
import etude.game.Game;
import etude.game.Position;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Notes;
import etude.task.Monitor;
import etude.task.Worker;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryTest {
    private static final Position START = Ataxx.GAME.start();
    private static final List<Chapter> MANY = SampleGames.randomGames(START, 1200, 4);

    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve(
                "new folder/what?mode=ro#100%.sqlite".replace(File.separatorChar == '\\' ? "?" : "\0", ""));
    }

    private Library library() {
        return new Library(file(), SampleGames.FORMATS);
    }

    private GameRows rows() {
        return new GameRows(file(), SampleGames.FORMATS);
    }

    private ImportResult add(Path... sources) throws IOException {
        return library().addFiles(List.of(sources), Monitor.NONE, unused -> {});
    }

    private int count() throws IOException {
        int listed = library().entries(GameFilter.NONE).size();
        assertThat(library().explore(START, GameFilter.NONE, 0).games()).isEqualTo(listed);
        return listed;
    }

    @Test
    void aGameKeepsAllItHasAndIsKnownAgain() throws IOException {
        Chapter plain = game(START, "f2 a2", "First", "Ann", "Site", "Here");
        Chapter noted = plain.withRoot(plain.root()
                .update(
                        MovePath.of(List.of(START.parseMove("g2"))),
                        node -> node.withNotes(Notes.NONE.withComment("Or"))));
        Library library = library();
        assertThat(file()).doesNotExist();
        ImportResult result = library.add(
                List.of(
                        noted,
                        game(START, "f2 a2", "Site", "Here", "First", "Ann"),
                        game(START, "f2 a2", "First", "Ann", "Site", "There"),
                        game(START, "b6 g6", "First", "Ann", "Site", "Here"),
                        game(START, "")),
                Monitor.NONE);
        assertThat(result.summary())
                .isEqualTo(
                        "Added 3 games. Skipped 1 game that the library has already. Left out 1 puzzle or position.");
        assertThat(library.chapters(library.entries(GameFilter.NONE)).get(0)).isEqualTo(noted);
        assertThat(file()).isRegularFile();
    }

    @Test
    void aFolderGivesItsFilesAndArchivesAndNamesWhatItCannotRead() throws IOException {
        Path deep = Files.createDirectories(folder.resolve("season/spring"));
        Path pgn = SampleGames.save(MANY.subList(0, 3), folder.resolve("games.pgn"));
        try (OutputStream packed = new GZIPOutputStream(Files.newOutputStream(deep.resolve("games.pgn.gz")))) {
            Files.copy(pgn, packed);
        }
        SampleGames.save(SampleGames.randomGames(Tzaar.GAME.start(), 2, 5), deep.resolve("games.sgf"));
        Files.writeString(deep.resolve("letter.txt"), "Dear all");
        ImportResult result = add(folder, folder.resolve("missing.pgn"));
        assertThat(List.of(result.added(), result.known(), result.unread())).containsExactly(5, 3, 1);
        assertThat(result.warnings())
                .satisfiesExactly(
                        warning -> assertThat(warning).contains("letter.txt"),
                        warning -> assertThat(warning).contains("missing.pgn"));
    }

    @Test
    void anExportIsKnownAgain() throws IOException {
        for (Game game : TestGames.GAMES.all()) {
            Library library = new Library(folder.resolve(game.id()), SampleGames.FORMATS);
            library.add(SampleGames.randomGames(game.start(), 3, 6), Monitor.NONE);
            GameExport export = new GameExport(library, library.entries(GameFilter.NONE), SampleGames.FORMATS);
            Path out = folder.resolve("out" + export.usualFormat().ending());
            export.write(out, export.usualFormat(), Monitor.NONE);
            ImportResult again = library.addFiles(List.of(out), Monitor.NONE, unused -> {});
            assertThat(again).isEqualTo(new ImportResult(0, List.of(), 3, 0, List.of(), 0));
        }
    }

    @Test
    void deletingLeavesNoTrace() throws IOException {
        library().add(List.of(game(START, "f2", "First", "Ann"), game(START, "g2", "First", "Bob")), Monitor.NONE);
        List<GameEntry> gone = library().entries(GameFilter.ofPlayer("Bob"));
        library().delete(gone);
        assertThat(count()).isEqualTo(1);
        assertThat(library().players()).containsExactly("Ann");
        assertThat(library()
                        .add(List.of(game(START, "g2", "First", "Bob")), Monitor.NONE)
                        .added())
                .isEqualTo(1);
        assertThat(library().chapters(gone)).as("an id is never used again").isEmpty();
    }

    @Test
    void aCancelledImportKeepsWholeGamesAndCanBeTakenUp() throws IOException {
        Path games = SampleGames.save(MANY, folder.resolve("games.pgn"));
        Worker worker = new Worker("Import", Runnable::run);
        CompletableFuture<Boolean> ended = new CompletableFuture<>();
        worker.start(
                monitor -> library().addFiles(List.of(games), monitor, stored -> worker.cancel()),
                unused -> {},
                unused -> {});
        worker.afterwards(() -> ended.complete(true));
        ended.join();
        int kept = count();
        assertThat(kept).isBetween(500, MANY.size() - 1);
        assertThat(add(games).added()).isEqualTo(MANY.size() - kept);
    }

    @Test
    void aKillInMidWriteLeavesASoundLibrary() throws Exception {
        library().add(MANY.subList(0, 100), Monitor.NONE);
        Path games = SampleGames.save(MANY, folder.resolve("games.pgn"));
        KilledWriter.run(file(), folder, games.toString());
        assertThat(count()).isEqualTo(100);
        assertThat(add(games).added()).isEqualTo(MANY.size() - 100);
    }

    @Test
    void twoCanMakeFillAndReadItAtOnce() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(3);
        try {
            List<Callable<Integer>> users = List.of(
                    () -> library().add(MANY.subList(0, 900), Monitor.NONE).added(),
                    () -> library().add(MANY.subList(300, 1200), Monitor.NONE).added(),
                    () -> library()
                            .explore(START, GameFilter.ofPlayer("nobody"), 9)
                            .latest()
                            .size());
            int added = 0;
            for (Future<Integer> user : threads.invokeAll(users)) {
                added += user.get();
            }
            assertThat(added).isEqualTo(MANY.size()).isEqualTo(count());
        } finally {
            threads.shutdown();
        }
    }

    @Test
    void aReaderSeesNothingOfAChangeUntilItIsWhole() throws IOException {
        library().add(MANY.subList(0, 5), Monitor.NONE);
        ImportBatch batch = new ImportBatch(rows());
        batch.add(IndexedGame.of(MANY.get(5)));
        int meanwhile = new Database(rows()).write(sql -> {
            batch.store(sql);
            return count();
        });
        assertThat(List.of(meanwhile, count())).containsExactly(5, 6);
    }

    @Test
    void aDamagedForeignOrNewerFileIsNamedAndLeftAlone() throws Exception {
        library().add(MANY.subList(0, 200), Monitor.NONE);
        byte[] sound = Files.readAllBytes(file());
        byte[] holed = sound.clone();
        Arrays.fill(holed, sound.length / 2, sound.length / 2 + 9000, (byte) 7);
        assertRefused(holed, "damaged");
        assertRefused(Arrays.copyOf(sound, sound.length / 2), "damaged");
        assertRefused("Shopping list".getBytes(StandardCharsets.UTF_8), "no library");
        assertRefused(new byte[] {'\n'}, "no library");
        assertRefused(changed(sound, "PRAGMA application_id = 0"), "no library");
        assertRefused(changed(sound, "PRAGMA user_version = " + (Schema.VERSION + 1)), "newer Etude");
        assertThatThrownBy(this::count).hasMessageContaining("newer Etude");
    }

    private byte[] changed(byte[] sound, String statement) throws IOException {
        Files.write(file(), sound);
        new Database(rows()).write(sql -> sql.update(statement));
        return Files.readAllBytes(file());
    }

    private void assertRefused(byte[] content, String cause) throws IOException {
        Files.write(file(), content);
        assertThatThrownBy(() -> library().add(MANY.subList(200, 201), Monitor.NONE))
                .hasMessageContainingAll(file().toString(), cause, "left as it is");
        assertThatThrownBy(() -> library().delete(List.of())).hasMessageContaining(cause);
        assertThat(file()).hasBinaryContent(content);
        assertThat(file().getParent().toFile().list()).hasSize(1);
    }

    @Test
    void aListingReadsOnlyWhatHasChanged() throws IOException {
        Library library = library();
        library.add(List.of(MANY.get(0), game(START, "f2", "First", "Ann", "Second", "Bob")), Monitor.NONE);
        GameListing first = library.list(GameListing.EMPTY);
        library.add(MANY.subList(0, 1), Monitor.NONE);
        assertThat(library.list(first)).isSameAs(first);

        library.add(List.of(MANY.get(1), game(START, "f2 a2", "First", "Ann", "Second", "Bob")), Monitor.NONE);
        GameListing second = library.list(first);
        assertThat(second.entries()).isEqualTo(library.entries(GameFilter.NONE));
        assertThat(second.entries().get(0)).isSameAs(first.entries().get(0));

        library.delete(second.entries().subList(0, 1));
        library.add(MANY.subList(2, 3), Monitor.NONE);
        GameListing third = library.list(second);
        assertThat(third.entries()).isEqualTo(library.entries(GameFilter.NONE));
        library.joinNames("Anna", List.of("Ann"));
        assertThat(library.list(third).entries().get(0).title()).isEqualTo("Anna – Bob");
    }

    @Test
    void aNetworkPathsServerGoesIntoThePathOfItsAddress() throws Exception {
        assertThat(SqliteDriver.addressOf(URI.create("file://server/share/My%20games/50%25.sqlite")))
                .isEqualTo("jdbc:sqlite:file:////server/share/My%20games/50%25.sqlite");
        assertThat(SqliteDriver.addressOf(URI.create("file:///C:/games/a%23b")))
                .isEqualTo("jdbc:sqlite:file:///C:/games/a%23b");
    }

    @Test
    void anUnusableTemporaryFolderIsNamedInOneLine() throws Exception {
        Path missing = folder.resolve("missing");
        ProcessBuilder etude = ForkedJava.of(Main.class, "-Djava.io.tmpdir=" + missing);
        // As in the jar, the driver must find no SLF4J, or it would log there.
        etude.command().replaceAll(word -> word.replace("slf4j", "absent"));
        etude.command()
                .addAll(List.of(
                        "library", "games", "--library", folder.resolve("new").toString()));
        Process run = etude.redirectErrorStream(true).start();
        assertThat(run.inputReader().lines().filter(line -> !line.startsWith("WARNING: java.io.tmpdir")))
                .singleElement()
                .asString()
                .startsWith("etude: the temporary folder " + missing + " cannot be used: there is no such");
        assertThat(run.waitFor()).isEqualTo(2);
    }

    @Test
    void whatIsStoredOfAGameNeverChanges() {
        assertThat(LineKey.of(game(START, "f2 a2", "First", "Ann", "Second", "Bob", "Round", "a")))
                .isEqualTo(new LineKey("1e6aa6cb20103bed f2 a2 ", "", "", "A"));
        assertThat(LineKey.of(game(START, "f2 a2", "Event", "Cup")).line()).isEqualTo("537d36275ee830a8 ");
        assertThat(NameFolding.fold(" STRAẞE Οδός ")).isEqualTo("STRASSE ΟΔΌΣ");
    }
}
