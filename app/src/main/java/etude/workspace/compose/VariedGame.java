package etude.workspace.compose;

import etude.game.Line;
import etude.game.Move;
import etude.game.Outcome;
import etude.game.Position;
import etude.game.Side;
import etude.search.Analysis;
import etude.search.Limits;
import etude.search.ScoredLine;
import etude.search.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A game of the solver against itself, varied without being thrown away: early turns are drawn from those nearly as good
 * as the best, and every search gets a slightly different budget.
 *
 * @param winner null for a draw
 */
record VariedGame(List<Move> moves, @Nullable Side winner) {
    private static final int VARIED_TURNS = 8;
    private static final int CANDIDATES = 4;

    /** How much win chance a varied turn may give up. */
    private static final double TOLERANCE = 0.06;

    /** In turns. Without a move limit, jumping may never end; such a game counts as a draw. */
    private static final int LONGEST = 1500;

    private static final int TABLE_MEGABYTES = 2;

    /** Uses a solver of its own, since games that shared a table would not be independent. */
    static VariedGame play(Position start, int nodesATurn, Random random, BooleanSupplier stop) {
        Solver solver = new Solver(1, TABLE_MEGABYTES);
        List<Move> moves = new ArrayList<>();
        Position position = start;
        for (int turns = 0; turns < LONGEST && !position.isOver() && !stop.getAsBoolean(); turns++) {
            int candidates = turns < VARIED_TURNS ? CANDIDATES : 1;
            Limits limits = Limits.NONE
                    .withNodes((long) candidates * (nodesATurn / 2 + random.nextInt(nodesATurn)))
                    .withLines(candidates)
                    .withProofs(Limits.Proofs.OFF);
            ScoredLine line = choose(solver.analyse(position, limits, stop, unused -> {}), random);
            Line turn = Line.firstTurnOf(position, line.moves());
            moves.addAll(turn.moves());
            position = turn.end();
        }
        return new VariedGame(moves, position.outcome().map(Outcome::winner).orElse(null));
    }

    private static ScoredLine choose(Analysis analysis, Random random) {
        List<ScoredLine> good = analysis.lines().stream()
                .filter(line -> line.winChance() >= analysis.best().winChance() - TOLERANCE)
                .toList();
        return good.get(random.nextInt(good.size()));
    }
}
