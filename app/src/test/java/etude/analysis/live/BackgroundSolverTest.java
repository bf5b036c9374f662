package etude.analysis.live;

import static org.assertj.core.api.Assertions.assertThat;

import etude.analysis.Analyser;
import etude.analysis.SolverOptions;
import etude.analysis.live.BackgroundSolver.Snapshot;
import etude.analysis.values.MoveValue;
import etude.game.Position;
import etude.game.Verdict;
import etude.games.ataxx.rules.Ataxx;
import etude.games.tzaar.rules.Tzaar;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.search.solver.Solver;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.assertj.swing.timing.Condition;
import org.assertj.swing.timing.Pause;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class BackgroundSolverTest {
    private static final SolverOptions SMALL = new SolverOptions(1, 1, 1);
    private static final Position WIN_IN_ONE = Ataxx.GAME.parse("7/7/7/7/7/7/xo5 x");

    private final BackgroundSolver solver = new BackgroundSolver();
    private final Latecomer latecomer = new Latecomer();

    /** Understands Ataxx, takes no notice of a stop, and reports and fails only when it is let. */
    private static final class Latecomer implements Analyser {
        final CompletableFuture<Void> started = new CompletableFuture<>();
        final CompletableFuture<Void> let = new CompletableFuture<>();
        final CompletableFuture<Void> closed = new CompletableFuture<>();

        @Override
        public String name() {
            return "Latecomer";
        }

        @Override
        public boolean understands(Position position) {
            return position.game().equals(Ataxx.GAME);
        }

        @Override
        public void analyse(Position position, SolverOptions options, BooleanSupplier stop, Consumer<Analysis> progress)
                throws IOException {
            started.complete(null);
            let.join();
            progress.accept(new Solver(1, 1).analyse(position, SearchLimits.NONE.withDepth(1)));
            throw new IOException("It broke");
        }

        @Override
        public void close() {
            closed.complete(null);
        }
    }

    @AfterEach
    void close() {
        latecomer.let.complete(null);
        solver.close();
    }

    private Snapshot await(Predicate<Snapshot> wanted) {
        Pause.pause(new Condition("a snapshot") {
            @Override
            public boolean test() {
                return wanted.test(solver.snapshot());
            }
        });
        return solver.snapshot();
    }

    @Test
    void ofManyRequestsTheLastIsAnswered() {
        for (int i = 0; i < 200; i++) {
            solver.analyse(Tzaar.GAME.start(), SMALL, null, true);
        }
        solver.analyse(WIN_IN_ONE, SMALL, null, true);
        Snapshot done = await(snapshot -> !snapshot.running());

        assertThat(done.analysis().verdict()).isEqualTo(Verdict.win(1, true));
        assertThat(done.values().all())
                .map(MoveValue::move)
                .containsExactlyInAnyOrderElementsOf(WIN_IN_ONE.legalMoves());
    }

    @Test
    void whatAnOvertakenRequestFindsIsDropped() {
        solver.analyse(WIN_IN_ONE, SMALL, latecomer, true);
        latecomer.started.join();
        solver.release();
        Snapshot resting = solver.snapshot();
        latecomer.let.complete(null);
        latecomer.closed.join();
        assertThat(solver.snapshot()).isEqualTo(resting);
    }

    @Test
    void aFailureIsReportedAndTheNextRequestStillServed() {
        latecomer.let.complete(null);
        solver.analyse(WIN_IN_ONE, SMALL, latecomer, true);
        assertThat(await(snapshot -> !snapshot.running()).failure()).isEqualTo("It broke");
        solver.analyse(Tzaar.GAME.start(), SMALL, latecomer, true);
        assertThat(await(snapshot -> snapshot.analysis() != null).outsideName()).isNull();
    }
}
