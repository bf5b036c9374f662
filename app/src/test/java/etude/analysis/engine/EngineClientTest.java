package etude.analysis.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import etude.analysis.SolverOptions;
import etude.analysis.engine.MockEngine.Manner;
import etude.game.Move;
import etude.game.Position;
import etude.game.Verdict;
import etude.games.ataxx.AtaxxModule;
import etude.games.ataxx.rules.Ataxx;
import etude.search.solver.Analysis;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EngineClientTest {
    private static final Position START = Ataxx.GAME.start();

    private static final EngineSupport SUPPORT = new AtaxxModule().engineSupport();

    private static EngineClient start(Manner manner) throws EngineException {
        return EngineClient.start(MockEngine.command(manner), EngineProtocol.UAI, Duration.ofSeconds(30));
    }

    @AfterEach
    void noEngineIsLeft() {
        assertThat(MockEngine.alive()).isZero();
    }

    @Test
    void aClaimedMateIsOnlyAnEstimateAndItsLineIsCutAtTheIllegalMove() throws EngineException {
        List<Analysis> reports = new ArrayList<>();
        try (EngineClient engine = EngineClient.start(
                MockEngine.command(Manner.BOASTS),
                EngineProtocol.UAI,
                Map.of("Hash", 4, "Threads", 2),
                Duration.ofSeconds(30))) {
            engine.newGame();
            assertThat(engine.name()).isEqualTo("<html>Mock");
            assertThat(engine.search(START, START.text(), 10, () -> false, reports::add))
                    .contains(START.parseMove("f2"));
        }
        assertThat(reports).hasSize(1);
        assertThat(reports.get(0).verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(reports.get(0).best().winChance()).isLessThan(1);
        assertThat(reports.get(0).best().moves()).map(Move::text).containsExactly("f2", "a2");
    }

    @Test
    void anEngineThatPrintsNoLinesStillShowsItsMoveOnTheUsualBoard() throws EngineException {
        List<Analysis> reports = new ArrayList<>();
        try (OutsideEngine engine =
                new OutsideEngine(MockEngine.command(Manner.TERSE), SUPPORT, Duration.ofSeconds(30))) {
            assertThat(engine.understands(START.play("f2"))).isTrue();
            assertThat(engine.understands(Ataxx.GAME.parse("x1o/3/3 x"))).isFalse();
            engine.analyse(START, SolverOptions.DEFAULT, () -> !reports.isEmpty(), reports::add);
        }
        assertThat(reports.get(0).best().moves()).map(Move::text).containsExactly("g2");
    }

    @Test
    void aMissingProgramIsNamed(@TempDir Path folder) {
        List<String> command = List.of(folder.resolve("absent").toString());
        assertThatThrownBy(() -> EngineClient.start(command, EngineProtocol.UAI, Duration.ofSeconds(1)))
                .hasMessageStartingWith("absent could not be started");
    }

    @Test
    void aProgramThatIsNoEngineIsEnded() {
        List<String> command = MockEngine.command(Manner.NEVER_GREETS);
        assertThatThrownBy(() -> EngineClient.start(command, EngineProtocol.UAI, Duration.ofMillis(100)))
                .hasMessageContaining("did not answer \"uai\"");
    }

    @Test
    void deathIsReported() throws EngineException {
        try (EngineClient engine = start(Manner.DIES)) {
            assertThatThrownBy(() -> engine.bestMove(START, 10)).hasMessageContaining("ended unexpectedly");
        }
    }

    @Test
    void anIllegalMoveIsReported() throws EngineException {
        try (EngineClient engine = start(Manner.CHEATS)) {
            assertThatThrownBy(() -> engine.bestMove(START, 10)).hasMessageContaining("d4 is illegal");
        }
    }

    @Test
    void aHungEngineIsReportedAndEnded() throws EngineException {
        try (EngineClient engine =
                EngineClient.start(MockEngine.command(Manner.HANGS), EngineProtocol.UAI, Duration.ofSeconds(4))) {
            assertThatThrownBy(() -> engine.bestMove(START, 1)).hasMessageContaining("stopped answering");
        }
    }

    @Test
    void anEngineThatIgnoresStopIsClosed() throws EngineException {
        try (EngineClient engine = start(Manner.HANGS)) {
            assertThat(engine.search(START, START.text(), 3_600_000, () -> true, unused -> {}))
                    .isEmpty();
            assertThat(engine.isOpen()).isFalse();
        }
    }

    @Test
    void changedOptionsReachAnEngineThatTakesThemOnlyAtItsStart() throws EngineException {
        try (OutsideEngine engine =
                new OutsideEngine(MockEngine.command(Manner.ECHOES), SUPPORT, Duration.ofSeconds(30))) {
            assertThat(echo(engine, START, 4).depth()).isEqualTo(4);
            assertThat(echo(engine, START, 8).depth()).isEqualTo(8);
        }
    }

    @Test
    void theClockIsToldOnlyWhereItCounts() throws EngineException {
        Position endless = Ataxx.GAME.parse("x5o/7/7/7/7/7/o5x x 140 80", Set.of(Ataxx.NO_MOVE_LIMIT));
        Position limited = Ataxx.GAME.parse("x5o/7/7/7/7/7/o5x x 95 80", Set.of(Ataxx.BLOCKED_ENDS));
        try (OutsideEngine engine =
                new OutsideEngine(MockEngine.command(Manner.ECHOES), SUPPORT, Duration.ofSeconds(30))) {
            assertThat(echo(engine, endless, 1))
                    .extracting(Analysis::nodes, Analysis::position)
                    .containsExactly(0L, endless);
            assertThat(echo(engine, limited, 1).nodes()).isEqualTo(95);
        }
    }

    private static Analysis echo(OutsideEngine engine, Position position, int hash) throws EngineException {
        List<Analysis> reports = new ArrayList<>();
        engine.analyse(
                position, SolverOptions.DEFAULT.withTableMegabytes(hash), () -> !reports.isEmpty(), reports::add);
        return reports.get(0);
    }

    @Test
    void anEngineRunsInItsOwnFolder(@TempDir Path folder) throws IOException {
        String jar = Files.createFile(folder.resolve("engine.JAR")).toString();
        String java = MockEngine.command(Manner.TERSE).get(0);

        assertThat(EngineProcess.inItsFolder(List.of(java, "-jar", jar)).directory())
                .isEqualTo(folder.toFile());
        assertThat(EngineProcess.inItsFolder(List.of("engine")).directory()).isNull();
    }

    @Test
    void relativePathsStillHoldInTheEnginesFolder() {
        File program = new File("docs/reference/engine.md").getAbsoluteFile();
        ProcessBuilder builder =
                EngineProcess.inItsFolder(List.of("docs/reference/engine.md", "pom.xml", "src", "no/such"));

        assertThat(builder.directory()).isEqualTo(program.getParentFile());
        assertThat(builder.command())
                .containsExactly(program.getPath(), new File("pom.xml").getAbsolutePath(), "src", "no/such");
    }
}
