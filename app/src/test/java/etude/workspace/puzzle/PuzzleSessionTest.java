package etude.workspace.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import etude.TestGames;
import etude.analysis.explain.Explanation;
import etude.puzzle.Attempt;
import etude.puzzle.Fixtures;
import etude.puzzle.PuzzleProgress;
import etude.study.PuzzleSpec;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class PuzzleSessionTest {
    private static final PuzzleEntry PUZZLE =
            PuzzleEntry.of(Fixtures.puzzle(Fixtures.ATAXX_DEFENCE, PuzzleSpec.Goal.DEFEND, 3, "c1"));

    private final BlockingQueue<Runnable> deliveries = new LinkedBlockingQueue<>();
    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    private Shelf shelf(Path place) {
        return new Shelf(place, TestGames.MODULES.formats(), Clock.systemUTC());
    }

    private PuzzleSession session(Shelf shelf) {
        ProgressKeeper keeper = new ProgressKeeper(shelf, PuzzleProgress.NONE, deliveries::add, warnings::add);
        return new PuzzleSession(
                Playlist.from(List.of(PUZZLE), 0), keeper, Fixtures::explainer, deliveries::add, () -> {});
    }

    private Attempt.Stage play(String move, Shelf shelf) throws InterruptedException {
        try (PuzzleSession session = session(shelf)) {
            session.play(session.attempt().position().parseMove(move));
            while (session.isThinking()) {
                deliveries.take().run();
            }
            return session.attempt().stage();
        }
    }

    private Explanation explained(PuzzleSession session, String move) throws InterruptedException {
        session.play(session.attempt().position().parseMove(move));
        while (session.feedback().explanation() == null) {
            deliveries.take().run();
        }
        return session.feedback().explanation();
    }

    @Test
    void aWrongTryIsRefutedAsOnTheBoardAndOnlyTheSolutionIsDisclosed() throws InterruptedException {
        try (PuzzleSession session = session(shelf(folder))) {
            Explanation whyNot = explained(session, "a3c1");
            assertThat(whyNot.refutation().moves()).isEqualTo(session.attempt().toShow());
            assertThat(whyNot.reasons())
                    .singleElement()
                    .satisfies(reason ->
                            assertThat(reason.played().sentence().text()).startsWith("This loses"));
            assertThat(session.feedback().hasSecret()).isTrue();

            session.takeBack();
            assertThat(session.feedback().explanation()).isNull();
            assertThat(explained(session, "c1").conclusion()).isEqualTo(Explanation.Conclusion.BEST);
            assertThat(session.feedback().hasSecret()).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource({"c1, SOLVED, true", "b2d1, WRONG, false"})
    void aResultIsOnTheDiskByTheTimeItIsShown(String move, Attempt.Stage stage, boolean solved) throws Exception {
        Shelf shelf = shelf(folder);
        assertThat(play(move, shelf)).isEqualTo(stage);
        assertThat(shelf.deck().read().holds(PUZZLE.id())).isEqualTo(!solved);
        assertThat(shelf.progress().read().results()).singleElement().satisfies(result -> {
            assertThat(result.solved()).isEqualTo(solved);
            assertThat(result.time()).isNotNull();
        });
    }

    @Test
    void aResultThatCannotBeSavedIsShownWithAWarning() throws Exception {
        assertThat(play("c1", shelf(Files.createFile(folder.resolve("a file")))))
                .isEqualTo(Attempt.Stage.SOLVED);
        assertThat(warnings).singleElement().asString().startsWith("Your progress was not saved");
    }
}
