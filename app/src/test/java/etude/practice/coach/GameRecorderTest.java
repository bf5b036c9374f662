package etude.practice.coach;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.analysis.Level;
import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.games.ataxx.rules.Ataxx;
import etude.library.GameEntry;
import etude.library.GameFilter;
import etude.library.Library;
import etude.practice.exercises.SolverGame;
import etude.puzzle.Fixtures;
import etude.study.Trees;
import etude.task.Monitor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameRecorderTest {
    private static final Position START = Ataxx.GAME.start();

    @TempDir
    Path folder;

    private final List<String> heard = new ArrayList<>();
    private Library library;
    private GameRecorder recorder;

    @BeforeEach
    void beginAGame() {
        library = new Library(folder.resolve("library"), TestGames.MODULES.formats());
        recorder = recorder(OptionalLong.empty());
    }

    private GameRecorder recorder(OptionalLong resumed) {
        GameRecorder.Listener listener = new GameRecorder.Listener() {
            @Override
            public void stored(boolean over) {
                heard.add(over ? "over" : "stored");
            }

            @Override
            public void failed(IOException cause) {
                heard.add("failed");
            }
        };
        return new GameRecorder(
                library,
                Runnable::run,
                listener,
                new SolverGame(Line.at(START), Side.FIRST, false),
                Level.CLUB,
                resumed);
    }

    private static Line line(String moves) {
        return new Line(START, Fixtures.moves(START, moves));
    }

    private void follow(String moves) {
        recorder.follow(new SolverGame(line(moves), Side.FIRST, false), Level.CLUB);
    }

    private List<String> kept() throws IOException {
        return library.entries(GameFilter.NONE).stream()
                .map(game -> game.title() + ", " + game.moves() + " " + game.result())
                .toList();
    }

    @Test
    void oneRecordFollowsTheGameThroughTakeBacks() throws IOException {
        follow("f2 b2");
        assertThat(kept()).isEmpty();
        follow("f2 b2 g2 a2 f1");
        follow("f2 b2 g2 a2");
        assertThat(kept()).containsExactly("Me – Etude (Club player), 4 NONE");

        recorder.follow(new SolverGame(line("f2 b2 g2 a2"), Side.FIRST, true), Level.CLUB);
        assertThat(kept()).containsExactly("Me – Etude (Club player), 4 SECOND_WON");
        follow("f2 b2 g2 a2");
        assertThat(kept()).containsExactly("Me – Etude (Club player), 4 NONE");
        assertThat(heard).containsExactly("stored", "stored", "over", "stored");
        assertThat(recorder.wholeRecord().join())
                .hasValue(library.entries(GameFilter.NONE).get(0).id());
    }

    @Test
    void startingAgainLeavesTheOldGameEvenIfTheNewOneIsTheSame() throws IOException {
        follow("f2 b2 g2");
        follow("");
        follow("f2 b2 g2");

        assertThat(kept()).hasSize(2);
    }

    @Test
    void theSolversTurnsNeverBecomeTheUsers() throws IOException {
        follow("f2 b2 g2 a2");
        recorder.follow(new SolverGame(line("f2 b2 g2 a2"), Side.SECOND, false), Level.CLUB);
        recorder.follow(new SolverGame(line("f2 b2 g2 a2 f1 b1 e1"), Side.SECOND, false), Level.CLUB);

        assertThat(kept()).containsExactly("Me – Etude (Club player), 4 NONE", "Etude (Club player) – Me, 3 NONE");
        assertThat(recorder.wholeRecord().join()).isEmpty();
    }

    @Test
    void aGameCountsAgainstItsWeakestLevel() throws IOException {
        recorder.follow(new SolverGame(line("f2 b2 g2"), Side.FIRST, false), Level.BEGINNER);
        follow("f2 b2 g2 a2");

        assertThat(kept()).containsExactly("Me – Etude (Beginner), 4 NONE");
    }

    @Test
    void aResumedGameKeepsTheNotesThatItWasGiven() throws IOException {
        follow("f2 b2 g2");
        List<GameEntry> games = library.entries(GameFilter.NONE);
        library.add(
                List.of(Trees.annotated(library.chapters(games).get(0), "f2", notes -> notes.withComment("Solid."))),
                Monitor.NONE);

        recorder = recorder(OptionalLong.of(games.get(0).id()));
        follow("f2 b2 g2 a2");

        assertThat(kept()).containsExactly("Me – Etude (Club player), 4 NONE");
        assertThat(library.chapters(games)
                        .get(0)
                        .root()
                        .children()
                        .get(0)
                        .notes()
                        .comment())
                .isEqualTo("Solid.");
    }

    @Test
    void aFailureIsToldOnceAndTheNextWriteMakesUpForIt() throws IOException {
        Files.writeString(library.file(), "This is no library.");
        follow("f2 b2 g2");
        follow("f2 b2 g2 a2");
        assertThat(recorder.isAtRisk()).isTrue();
        assertThat(recorder.wholeRecord().join()).isEmpty();

        Files.delete(library.file());
        follow("f2 b2 g2 a2 f1");

        assertThat(heard).containsExactly("failed", "stored");
        assertThat(recorder.isAtRisk()).isFalse();
        assertThat(kept()).containsExactly("Me – Etude (Club player), 5 NONE");
    }
}
