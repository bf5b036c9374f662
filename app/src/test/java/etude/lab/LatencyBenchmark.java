package etude.lab;

import etude.TestGames;
import etude.analysis.SolverOptions;
import etude.analysis.live.BackgroundSolver;
import etude.game.Game;
import etude.game.Position;
import etude.game.RandomGames;
import etude.search.SearchLimits;
import etude.search.solver.Solver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Times the first line and the first values after the cursor moves, and how long the solver takes to stop. */
public final class LatencyBenchmark {
    private static final long THINKING_MILLIS = 30;
    private static final long WARM_UP_MILLIS = 1000;

    private LatencyBenchmark() {}

    public static void main(String[] args) throws InterruptedException {
        Random random = new Random(1);
        List<Position> positions = new ArrayList<>();
        for (Game game : TestGames.GAMES.all()) {
            for (Match.Starts starts : Match.Starts.values()) {
                positions.addAll(
                        RandomGames.from(starts.draw(TestGames.MODULES.get(game).openings(), random), 40, random));
            }
        }
        List<Long> firstLines = new ArrayList<>();
        List<Long> firstValues = new ArrayList<>();
        try (BackgroundSolver solver = new BackgroundSolver()) {
            for (Game game : TestGames.GAMES.all()) {
                // As the window does when it shows a game for the first time.
                solver.warmUp(game.start());
                Thread.sleep(WARM_UP_MILLIS);
            }
            for (Position position : positions) {
                long began = System.nanoTime();
                solver.analyse(position, SolverOptions.INTERACTIVE, null, true);
                while (solver.snapshot().analysis() == null) {
                    Thread.sleep(1);
                }
                firstLines.add(System.nanoTime() - began);
                while (!position.isOver() && solver.snapshot().values() == null) {
                    Thread.sleep(1);
                }
                firstValues.add(System.nanoTime() - began);
                Thread.sleep(THINKING_MILLIS);
            }
        }
        report("first line", firstLines);
        report("first values", firstValues);

        Solver solver = new Solver(1, SolverOptions.DEFAULT.tableMegabytes());
        List<Long> stops = new ArrayList<>();
        for (Position position : positions) {
            long due = System.nanoTime() + THINKING_MILLIS * 1_000_000;
            solver.analyse(position, SearchLimits.NONE, () -> System.nanoTime() >= due, unused -> {});
            stops.add(Math.max(0, System.nanoTime() - due));
        }
        report("stop", stops);
    }

    private static void report(String what, List<Long> nanos) {
        long first = nanos.remove(0);
        Collections.sort(nanos);
        System.out.printf(
                Locale.ROOT,
                "%s: %.1f ms the first time; then median %.1f ms, slowest %.1f ms, of %d%n",
                what,
                first / 1e6,
                nanos.get(nanos.size() / 2) / 1e6,
                nanos.get(nanos.size() - 1) / 1e6,
                nanos.size());
    }
}
