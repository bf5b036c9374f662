package etude.analysis;

import etude.TestGames;
import etude.analysis.selfplay.MatchScore;
import etude.analysis.selfplay.Player;
import etude.analysis.selfplay.SelfPlay;
import etude.game.Position;
import etude.game.Side;
import etude.module.GameModule;
import etude.search.solver.Solver;
import java.util.EnumSet;
import java.util.Random;

/**
 * Each level against the one below, from seeded openings with both colours. Where it wins every game, that says nothing of the
 * size of the step, so it can be given only a share of its side's turns, and the lower level the rest. The arguments are the
 * game's id, the number of games, and that share.
 */
public final class LevelBenchmark {

    private static final int MOST_ACTIONS = 400;

    private LevelBenchmark() {}

    public static void main(String[] arguments) {
        GameModule module =
                TestGames.MODULES.get(TestGames.GAMES.byId(arguments[0]).orElseThrow());
        Level below = Level.BEGINNER;
        for (Level level : EnumSet.range(Level.NOVICE, Level.STRONG)) {
            MatchScore results =
                    match(module, level, below, Integer.parseInt(arguments[1]), Double.parseDouble(arguments[2]));
            System.out.printf("%s: %s, %.0f%%%n", level, results, 100 * results.score());
            below = level;
        }
    }

    private static MatchScore match(GameModule module, Level higher, Level lower, int games, double share) {
        Random random = new Random(1);
        MatchScore results = MatchScore.NONE;
        for (int game = 0; game < games; game++) {
            Side side = Side.of(game % 2);
            Player weak = player(lower, random);
            Player strong = player(higher, random);
            Player both = position ->
                    (position.sideToMove() == side && random.nextDouble() < share ? strong : weak).choose(position);
            Position start = module.openings().usual(new Random(game / 2));
            results = results.plus(SelfPlay.play(start, both, MOST_ACTIONS, () -> false), side);
        }
        return results;
    }

    private static Player player(Level level, Random random) {
        Solver solver = new Solver(1, 1);
        return position -> level.chooseTurn(solver, position, random, () -> false);
    }
}
