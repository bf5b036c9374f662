package etude.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.format.StudyFormat;
import etude.idea.Explainer;
import etude.idea.Idea;
import etude.module.GameModules;
import etude.puzzle.Fixtures;
import etude.puzzle.Puzzle;
import etude.study.Chapter;
import etude.study.PuzzleSpec.Goal;
import etude.study.Study;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PuzzlesCommandTest {
    @TempDir
    Path folder;

    private final ByteArrayOutputStream output = new ByteArrayOutputStream();

    @Test
    void verifyFailsOnOneUnsoundPuzzleAndSaysWhy() throws IOException {
        String sound = save(
                "sound.json",
                Fixtures.puzzle(Fixtures.ATAXX_WIN_IN_2, Goal.WIN, 2, "").chapter());
        String slow = save(
                "slow.json",
                Fixtures.puzzle(Fixtures.ATAXX_WIN_IN_2, Goal.WIN, 3, "").chapter());

        assertThat(run("verify", sound)).isEqualTo(0);
        assertThat(run("verify", slow, sound)).isEqualTo(1);
        assertThat(output.toString(UTF_8)).contains("Test (Win in 3): Unsound", "fault: c4 wins in 2.");
    }

    @Test
    void verifyDoesNotPassAFileThatItCouldNotReadWhole() throws IOException {
        String file = save(
                "a.json",
                Fixtures.puzzle(Fixtures.ATAXX_WIN_IN_2, Goal.WIN, 2, "c4").chapter());
        Files.writeString(Path.of(file), Files.readString(Path.of(file)).replace("\"c4\"", "\"d4\""));

        assertThat(run("verify", file)).isEqualTo(1);
    }

    @Test
    void whatFindWritesVerifies() throws IOException {
        String game = save("game.json", Chapter.of("Game", TestGames.GAMES.parse(Fixtures.TZAAR_WIN_IN_2)));
        String pack = folder.resolve("pack.etude.json").toString();

        assertThat(run("find", game, "--out", pack)).isEqualTo(0);
        assertThat(run("verify", "--spare-pieces", pack)).isEqualTo(0);
        assertThat(output.toString(UTF_8)).contains("Games 1, puzzles 1", "TZAAR 1 (Win in 2): Proven sound");
    }

    @Test
    void aPackKeepsItsPuzzlesAndAMiddlegameSearchPassesOverEndings() throws IOException {
        String old = save(
                "old.json",
                Fixtures.puzzle(Fixtures.ATAXX_WIN_IN_2, Goal.WIN, 2, "c4").chapter());
        String found = save(
                "found.json",
                Fixtures.puzzle("ooxxx1/ooxxxx/xxxxxo/xooxoo/xoox2 o 0 1", Goal.DEFEND, 4, "e1")
                        .chapter());
        String ending = save("game.json", Chapter.of("Game", TestGames.GAMES.parse(Fixtures.TZAAR_WIN_IN_2)));
        String pack = folder.resolve("pack.json").toString();

        assertThat(run("find", ending, "--middlegame", "--out", old)).isEqualTo(0);
        assertThat(run("pack", found, "--keep", old, "--count", "5", "--out", pack))
                .isEqualTo(0);
        assertThat(run("verify", pack)).isEqualTo(0);

        assertThat(output.toString(UTF_8))
                .contains("puzzles 0; nothing was written", "Kept 1, chosen 1 of 1", "Ataxx 1 (Defend): Proven sound")
                .contains("Not met: there are 2 puzzles, and not 5");
    }

    @Test
    void aPackedPuzzleLeadsWithTheIdeaThatItsExplanationNames() throws IOException {
        Puzzle win = Fixtures.puzzle(Fixtures.TZAAR_WIN_IN_2, Goal.WIN, 2, "b2c3 i2f2");
        Puzzle unsound = Fixtures.puzzle(Fixtures.ATAXX_FOUR_WINS, Goal.WIN, 4, "a1c3");
        String old = save("old.json", unsound.chapter());
        Path pack = folder.resolve("pack.json");

        run(
                "pack",
                save("found.json", win.chapter()),
                "--keep",
                old,
                "--prune",
                "--count",
                "2",
                "--out",
                pack.toString());

        Idea named = new GameModules(TestGames.MODULES.all(), Explainer.USUAL_NODES)
                .explainer(win.game())
                .explain(win.key().orElseThrow(), () -> false)
                .idea()
                .orElseThrow();
        assertThat(pack).content().contains("\"themes\": [\"" + named.id() + "\"");
        assertThat(output.toString(UTF_8)).contains("Kept 0 of 1, chosen 1 of 1", "1 unsound or doubted");
    }

    @Test
    void whatIsPrunedJoinsThoseRetiredBeforeOnceAndLeavesThemIfItIsKeptAfterAll() throws IOException {
        Chapter win = Fixtures.puzzle(Fixtures.TZAAR_WIN_IN_2, Goal.WIN, 2, "b2c3 i2f2")
                .chapter();
        Chapter unsound =
                Fixtures.puzzle(Fixtures.ATAXX_FOUR_WINS, Goal.WIN, 4, "a1c3").chapter();
        Chapter before =
                Fixtures.puzzle(Fixtures.ATAXX_WIN_IN_2, Goal.WIN, 2, "c4").chapter();
        String old = save("old.json", unsound);
        String retired = save("retired.json", before);
        String found = save("found.json", win);

        for (int i = 0; i < 2; i++) {
            assertThat(pack(found, "--keep", old, "--prune", "--retired", retired))
                    .isZero();
            assertThat(chaptersOf(retired)).containsExactly(before, unsound);
        }

        StudyFormat.JSON.save(Study.of("", List.of(before, win)), Path.of(retired));
        assertThat(pack(old, "--keep", found, "--prune", "--retired", retired)).isZero();
        assertThat(chaptersOf(retired)).containsExactly(before);
    }

    @Test
    void anotherRunUsesTheStoredAnswersUnlessTheyAreTornOrOfOtherSearches() throws IOException {
        String found = save(
                "found.json",
                Fixtures.puzzle(Fixtures.TZAAR_WIN_IN_2, Goal.WIN, 2, "b2c3 i2f2")
                        .chapter());
        Path answers = folder.resolve("answers.txt");
        Path pack = folder.resolve("pack.json");
        pack(found, "--answers", answers.toString());
        String marked = Files.readString(answers).replaceFirst("\t[a-z-]+\t\\.$", "\tstored\t.");

        Files.writeString(answers, marked);
        pack(found, "--answers", answers.toString());
        assertThat(pack).content().contains("stored");
        assertThat(answers).hasContent(marked);

        pack(found, "--answers", answers.toString(), "--nodes", "20000");
        assertThat(pack).content().doesNotContain("stored");

        Files.writeString(answers, marked.substring(0, marked.length() - 1));
        pack(found, "--answers", answers.toString());
        assertThat(pack).content().doesNotContain("stored");
    }

    private int pack(String... arguments) {
        String out = folder.resolve("pack.json").toString();
        return run(Stream.concat(Stream.of("pack", "--count", "2", "--out", out), Stream.of(arguments))
                .toArray(String[]::new));
    }

    private static List<Chapter> chaptersOf(String file) throws IOException {
        return TestGames.MODULES.formats().reader().read(Path.of(file)).study().chapters();
    }

    @Test
    void refusesBadInputAndLeavesFilesAlone() throws IOException {
        String game = save("game.json", Chapter.of("Game", TestGames.GAMES.parse(Fixtures.TZAAR_WIN_IN_2)));
        String before = Files.readString(Path.of(game));
        String other = Files.writeString(folder.resolve("other.json"), before).toString();
        String out = folder.resolve("out.json").toString();

        assertThat(List.of(
                        run("find", game, "--out", game),
                        run("find", "--out", out),
                        run("find", game, "--self-play", "tzaar", "--out", out),
                        run("find", "--self-play", "chess", "--out", out),
                        run("find", game, "--count", "0", "--out", out),
                        run("find", game, "--out", out + ".pgn"),
                        run("pack", game, "--count", "1", "--out", game),
                        run("find", game, "--want", "mate=3", "--out", out),
                        run("find", game, "--want", "defence=0", "--out", out),
                        run("find", game, "--want", "defence", "--out", out),
                        run("pack", game, "--count", "1", "--prune", "--out", out),
                        run("pack", game, "--count", "1", "--nodes", "0", "--out", out),
                        run("pack", game, "--count", "0", "--out", out),
                        run("pack", game, "--count", "1", "--retired", other, "--out", out),
                        run("pack", game, "--count", "1", "--keep", game, "--prune", "--retired", game, "--out", out),
                        run("pack", game, "--count", "1", "--keep", game, "--prune", "--retired", out, "--out", out),
                        run("pack", game, "--count", "1", "--answers", other, "--out", out),
                        run("verify", out),
                        run("verify")))
                .containsOnly(2);
        assertThat(Path.of(game)).hasContent(before);
        assertThat(Path.of(other)).hasContent(before);
        assertThat(Path.of(out)).doesNotExist();
    }

    private String save(String name, Chapter chapter) throws IOException {
        StudyFormat.JSON.save(Study.of("", List.of(chapter)), folder.resolve(name));
        return folder.resolve(name).toString();
    }

    private int run(String... arguments) {
        String[] all = Stream.concat(Stream.of("puzzles"), Stream.of(arguments)).toArray(String[]::new);
        return new EtudeCommand(TestGames.MODULES, InputStream.nullInputStream(), files -> {})
                .execute(output, output, all);
    }
}
