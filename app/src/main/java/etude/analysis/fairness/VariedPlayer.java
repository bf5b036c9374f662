package etude.analysis.fairness;

import etude.analysis.selfplay.MatchOpenings;
import etude.analysis.selfplay.Player;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.search.ScoredLine;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.search.solver.Solver;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;

/**
 * Both sides of one game, varied without being weakened much: early turns are drawn from those nearly as good as the best,
 * and every search gets a slightly different budget.
 */
final class VariedPlayer implements Player {
    private static final int VARIED_TURNS = 8;
    private static final int CANDIDATES = 4;

    /** How much win chance a varied turn may give up. */
    private static final double TOLERANCE = 0.06;

    private static final int TABLE_MEGABYTES = 2;

    /** Its own, since games that shared a table would not be independent. */
    private final Solver solver = new Solver(1, TABLE_MEGABYTES);

    private final int nodesATurn;
    private final Random random;
    private final BooleanSupplier stop;
    private int turns;

    VariedPlayer(int nodesATurn, Random random, BooleanSupplier stop) {
        this.nodesATurn = nodesATurn;
        this.random = random;
        this.stop = stop;
    }

    @Override
    public List<Move> choose(Position position) {
        int candidates = turns++ < VARIED_TURNS ? CANDIDATES : 1;
        SearchLimits limits = SearchLimits.NONE
                .withNodes((long) candidates * (nodesATurn / 2 + random.nextInt(nodesATurn)))
                .withLines(candidates)
                .withProofs(SearchLimits.Proofs.OFF);
        Analysis analysis = solver.analyse(position, limits, stop, unused -> {});
        List<ScoredLine> good = analysis.lines().stream()
                .filter(line -> line.winChance() >= analysis.best().winChance() - TOLERANCE)
                .toList();
        return Line.firstTurnOf(position, MatchOpenings.any(good, random).moves())
                .moves();
    }
}
