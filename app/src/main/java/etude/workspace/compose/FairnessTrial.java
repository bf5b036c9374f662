package etude.workspace.compose;

import etude.game.Move;
import etude.game.Outcome;
import etude.game.Position;
import etude.game.Turn;
import etude.search.Analysis;
import etude.search.Limits;
import etude.search.Line;
import etude.search.Solver;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Lets the solver play itself from one position. The games vary without being thrown away: early turns are drawn from
 * those nearly as good as the best, and every search gets a slightly different budget.
 */
public final class FairnessTrial {
    public static final int GAMES = 400;
    public static final int NODES_A_TURN = 4000;

    private static final int VARIED_TURNS = 8;
    private static final int CANDIDATES = 4;

    /** How much win chance a varied turn may give up. */
    private static final double TOLERANCE = 0.06;

    /** Without a move limit, jumping may never end. Such a game counts as a draw. */
    private static final int LONGEST_GAME = 1500;

    private static final int TABLE_MEGABYTES = 2;

    private final Solver solver = new Solver(1, TABLE_MEGABYTES);
    private final Position start;
    private final int nodes;
    private final Random random;
    private final BooleanSupplier stop;

    public FairnessTrial(Position start, int nodesATurn, Random random, BooleanSupplier stop) {
        this.start = start;
        this.nodes = nodesATurn;
        this.random = random;
        this.stop = stop;
    }

    /** Plays until it has the games or is stopped, and reports after each. A game that is cut short does not count. */
    public Fairness play(int games, Consumer<Fairness> progress) {
        Fairness results = Fairness.NONE;
        Set<List<Move>> seen = new HashSet<>();
        while (results.games() < games) {
            List<Move> moves = new ArrayList<>();
            Position end = playGame(moves);
            if (stop.getAsBoolean()) {
                break;
            }
            results = results.with(end.outcome().map(Outcome::winner).orElse(null), seen.add(moves));
            progress.accept(results);
        }
        return results;
    }

    private Position playGame(List<Move> moves) {
        solver.clear(); // Or each game would learn from the last, and they would not be independent.
        Position position = start;
        for (int turns = 0; turns < LONGEST_GAME && !position.isOver() && !stop.getAsBoolean(); turns++) {
            Turn turn = Turn.firstOf(
                    position,
                    choose(position, turns < VARIED_TURNS ? CANDIDATES : 1).moves());
            moves.addAll(turn.moves());
            position = turn.after();
        }
        return position;
    }

    private Line choose(Position position, int candidates) {
        Limits limits = Limits.NONE
                .withNodes((long) candidates * (nodes / 2 + random.nextInt(nodes)))
                .withLines(candidates)
                .withProofs(Limits.Proofs.OFF);
        Analysis analysis = solver.analyse(position, limits, stop, unused -> {});
        List<Line> good = analysis.lines().stream()
                .filter(line -> line.winChance() >= analysis.best().winChance() - TOLERANCE)
                .toList();
        return good.get(random.nextInt(good.size()));
    }
}
