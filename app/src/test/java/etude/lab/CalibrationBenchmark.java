package etude.lab;

import etude.TestGames;
import etude.game.Game;
import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.search.solver.Solver;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Holds the win chances that the solver gives against how its games with itself then end. An argument names one game alone. */
public final class CalibrationBenchmark {
    private static final int GAMES = Integer.getInteger("games", 1000);
    private static final Match.Starts STARTS =
            Boolean.getBoolean("unusual") ? Match.Starts.UNUSUAL : Match.Starts.USUAL;
    private static final SearchLimits LIMITS =
            SearchLimits.NONE.withProofs(SearchLimits.Proofs.OFF).withNodes(3000);

    private CalibrationBenchmark() {}

    public static void main(String[] args) {
        for (Game game : TestGames.GAMES.all()) {
            if (args.length > 0 && !args[0].equals(game.id())) {
                continue;
            }
            Map<Long, DoubleSummaryStatistics> results = new TreeMap<>();
            // The scales were fitted to the games of seeds 1 to 3.
            Random random = new Random(Integer.getInteger("seed", 4));
            Solver solver = new Solver(1, 2);
            for (int i = 0; i < GAMES; i++) {
                play(STARTS.draw(TestGames.MODULES.get(game).openings(), random), solver, results);
            }
            results.forEach((tenths, scored) -> System.out.printf(
                    Locale.ROOT,
                    "%s: said about %d0%%, scored %.0f%%%n",
                    game.id(),
                    tenths,
                    100 * scored.getAverage()));
        }
    }

    /** Counts each position for the side that it favours. */
    private static void play(Position start, Solver solver, Map<Long, DoubleSummaryStatistics> results) {
        List<Analysis> analyses = new ArrayList<>();
        Position position = start;
        while (!position.isOver()) {
            Analysis analysis = solver.analyse(position, LIMITS);
            analyses.add(analysis);
            position = Line.firstTurnOf(position, analysis.best().moves()).end();
        }
        Side winner = position.outcome().orElseThrow().winner();
        for (Analysis analysis : analyses) {
            Side favoured = analysis.winChance(Side.FIRST) >= 0.5 ? Side.FIRST : Side.SECOND;
            results.computeIfAbsent(
                            Math.round(10 * analysis.winChance(favoured)), unused -> new DoubleSummaryStatistics())
                    .accept(winner == null ? 0.5 : winner == favoured ? 1 : 0);
        }
    }
}
