package etude.workspace.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import etude.puzzle.Attempt;
import etude.puzzle.Fixtures;
import etude.puzzle.PuzzleProgress;
import etude.study.PuzzleSpec;
import java.nio.file.Files;
import java.nio.file.Path;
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

    private Attempt.Stage play(String move, ProgressLog log) throws InterruptedException {
        ProgressKeeper keeper = new ProgressKeeper(log, PuzzleProgress.NONE, deliveries::add, warnings::add);
        try (PuzzleSession session =
                new PuzzleSession(Playlist.from(List.of(PUZZLE), 0), keeper, deliveries::add, () -> {})) {
            session.play(session.attempt().position().parseMove(move));
            while (session.isThinking()) {
                deliveries.take().run();
            }
            return session.attempt().stage();
        }
    }

    @ParameterizedTest
    @CsvSource({"c1, SOLVED, true", "b2d1, WRONG, false"})
    void aResultIsOnTheDiskByTheTimeItIsShown(String move, Attempt.Stage stage, boolean solved) throws Exception {
        ProgressLog log = new ProgressLog(folder);
        assertThat(play(move, log)).isEqualTo(stage);
        assertThat(log.read().results()).singleElement().satisfies(result -> {
            assertThat(result.solved()).isEqualTo(solved);
            assertThat(result.time()).isNotNull();
        });
    }

    @Test
    void aResultThatCannotBeSavedIsShownWithAWarning() throws Exception {
        assertThat(play("c1", new ProgressLog(Files.createFile(folder.resolve("a file")))))
                .isEqualTo(Attempt.Stage.SOLVED);
        assertThat(warnings).singleElement().asString().startsWith("Your progress was not saved");
    }
}
