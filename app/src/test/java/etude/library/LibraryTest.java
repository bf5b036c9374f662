package etude.library;

import static etude.library.SampleGames.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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

    private ImportResult add(Path... sources) throws IOException {
        return library().addFiles(List.of(sources), Monitor.NONE, unused -> {});
    }

    private int count() throws IOException {
        int listed = library().entries(GameFilter.NONE).size();
        assertThat(library().explore(START, GameFilter.NONE, 0).games()).isEqualTo(listed);
        return listed;
    }

    @Test
    void aGameKeepsAllItHasAndIsKnownByStartMovesAndTags() throws IOException {
        Chapter plain = game(START, "f2 a2", "First", "Ann", "Site", "Here");
        Chapter noted = plain.withRoot(plain.root()
                .update(
                        MovePath.of(List.of(START.parseMove("g2"))),
                        node -> node.withNotes(Notes.NONE.withComment("Or"))));
        Library library = library();
        assertThat(file()).doesNotExist();
        ImportResult additions = library.add(
                List.of(
                        noted,
                        game(START, "f2 a2", "Site", "Here", "First", "Ann").withName("Again"),
                        game(START, "f2 a2", "First", "Ann", "Site", "There"),
                        game(START, "b6 g6", "First", "Ann", "Site", "Here"),
                        game(START, "")),
                Monitor.NONE);
        assertThat(additions.summary())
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
        ImportResult additions = add(folder, folder.resolve("missing.pgn"));
        assertThat(List.of(additions.added(), additions.known(), additions.unread()))
                .containsExactly(5, 3, 1);
        assertThat(additions.warnings())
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
            Path out = folder.resolve("out" + export.format().ending());
            export.write(out, Monitor.NONE);
            ImportResult again = library.addFiles(List.of(out), Monitor.NONE, unused -> {});
            assertThat(again).isEqualTo(new ImportResult(0, 3, 0, List.of(), 0));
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
        byte[] before = Files.readAllBytes(file());
        Path games = SampleGames.save(MANY, folder.resolve("games.pgn"));
        Process victim = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Dorg.sqlite.tmpdir=" + folder,
                        "-cp",
                        System.getProperty("java.class.path"),
                        HalfImport.class.getName(),
                        file().toString(),
                        games.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertThat(victim.inputReader().readLine()).isEqualTo("writing");
        } finally {
            victim.destroyForcibly().waitFor();
        }
        assertThat(Files.readAllBytes(file()))
                .as("half a change is in the file")
                .isNotEqualTo(before);
        assertThat(count()).isEqualTo(100);
        assertThat(add(games).added()).isEqualTo(MANY.size() - 100);
    }

    /** Writes a batch with so small a cache that it reaches the file, and then waits to be killed. */
    static final class HalfImport {
        private HalfImport() {}

        public static void main(String[] args) throws IOException {
            ImportBatch batch = new ImportBatch();
            for (Chapter game :
                    SampleGames.FORMATS.reader().read(Path.of(args[1])).study().chapters()) {
                batch.add(IndexedGame.of(game));
            }
            new Database(Path.of(args[0])).write(sql -> {
                sql.script("PRAGMA cache_size = 10");
                batch.store(sql);
                System.out.println("writing");
                System.exit(System.in.read());
                return 0;
            });
        }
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
        ImportBatch batch = new ImportBatch();
        batch.add(IndexedGame.of(MANY.get(5)));
        int meanwhile = new Database(file()).write(sql -> {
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
        new Database(file()).write(sql -> sql.update(statement));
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
    void whatVersionOneStoresNeverChanges() throws IOException {
        assertThat(IndexedGame.of(game(START, "f2 a2", "First", "Ann")).fingerprint())
                .isEqualTo("5d82bb8414ff50ca6f3905fa48c14a58");
        assertThat(NameFolding.fold(" STRAẞE Οδός ")).isEqualTo("STRASSE ΟΔΌΣ");
    }
}
