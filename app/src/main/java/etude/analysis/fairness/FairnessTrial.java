package etude.analysis.fairness;

import etude.analysis.selfplay.SelfPlay;
import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Lets the solver play itself from one position, on all cores but one. The results do not depend on how many there are. */
public final class FairnessTrial {
    public static final int GAMES = 400;
    public static final int NODES_A_TURN = 4000;

    private static final int GAMES_AT_ONCE = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);

    /** Without a move limit a game may never end; one that is cut off here counts as a draw. */
    private static final int MOST_ACTIONS = 1500;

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
        Set<Line> seen = new HashSet<>();
        while (results.games() < games) {
            List<Long> seeds = random.longs(Math.min(GAMES_AT_ONCE, games - results.games()))
                    .boxed()
                    .toList();
            List<Line> round = seeds.parallelStream()
                    .map(seed ->
                            SelfPlay.play(start, new VariedPlayer(nodes, new Random(seed), stop), MOST_ACTIONS, stop))
                    .toList();
            for (Line game : round) {
                if (stop.getAsBoolean()) {
                    return results;
                }
                seen.add(game);
                results = new Fairness(results.first().plus(game, Side.FIRST), seen.size());
                progress.accept(results);
            }
        }
        return results;
    }
}
