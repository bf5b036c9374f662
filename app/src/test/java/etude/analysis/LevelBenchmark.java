package etude.analysis;

import etude.TestGames;
import etude.analysis.selfplay.Player;
import etude.analysis.selfplay.Results;
import etude.analysis.selfplay.SelfPlay;
import etude.game.Position;
import etude.game.Side;
import etude.module.GameModule;
import etude.search.Solver;
import java.util.EnumSet;
import java.util.Random;

/** Each level against the one below, from seeded openings with both colours. Full strength goes by the clock, and is left out. */
public final class LevelBenchmark {
    private static final int GAMES = 30;
    private static final int MOST_ACTIONS = 400;

    private LevelBenchmark() {}

    public static void main(String[] arguments) {
        for (GameModule module : TestGames.MODULES.all()) {
            Level below = Level.BEGINNER;
            for (Level level : EnumSet.range(Level.NOVICE, Level.STRONG)) {
                System.out.printf("%s, %s: %s%n", module.game().name(), level, match(module, level, below));
                below = level;
            }
        }
    }

    private static Results match(GameModule module, Level higher, Level lower) {
        Random random = new Random(1);
        Results results = Results.NONE;
        for (int game = 0; game < GAMES; game++) {
            Side side = Side.of(game % 2);
            Player first = player(side == Side.FIRST ? higher : lower, random);
            Player second = player(side == Side.FIRST ? lower : higher, random);
            Position start = module.openings().usual(new Random(game / 2));
            results = results.plus(SelfPlay.play(start, first, second, MOST_ACTIONS, () -> false), side);
        }
        return results;
    }

    private static Player player(Level level, Random random) {
        Solver solver = new Solver(1, 1);
        return position -> level.chooseTurn(solver, position, random, () -> false);
    }
}
