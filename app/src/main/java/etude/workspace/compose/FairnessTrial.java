package etude.workspace.compose;

import etude.game.Position;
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
        Set<VariedGame> seen = new HashSet<>();
        while (results.games() < games) {
            List<Long> seeds = random.longs(Math.min(GAMES_AT_ONCE, games - results.games()))
                    .boxed()
                    .toList();
            List<VariedGame> round = seeds.parallelStream()
                    .map(seed -> VariedGame.play(start, nodes, new Random(seed), stop))
                    .toList();
            for (VariedGame game : round) {
                if (stop.getAsBoolean()) {
                    return results;
                }
                results = results.with(game.winner(), seen.add(game));
                progress.accept(results);
            }
        }
        return results;
    }
}
