package etude.lab;

import etude.analysis.selfplay.MatchOpenings;
import etude.analysis.selfplay.Player;
import etude.analysis.selfplay.SelfPlay;
import etude.game.Line;
import etude.game.Position;
import etude.search.SearchLimits;
import etude.search.solver.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Searches a seeded set of positions to a fixed depth. On one thread the node count is a signature: it changes with the
 * search or the model, and with nothing else.
 */
public final class Bench {
    private static final int GAMES = 4;
    private static final int WARM_UP_DEPTH = 10;
    private static final int WARM_UP_ROUNDS = 15;
    private static final int TABLE_MEGABYTES = 64;
    private static final SearchLimits QUICK =
            SearchLimits.NONE.withProofs(SearchLimits.Proofs.OFF).withDepth(2);

    public record Result(long nodes, long nanos) {
        public long nodesPerSecond() {
            return (long) (nodes * 1e9 / Math.max(1, nanos));
        }
    }

    private Bench() {}

    /** Searches every game and kind of start, as a user's Java has, for long enough that the compiler has finished. */
    public static void warmUp(List<MatchOpenings> games, int depth, int threads) {
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
            for (MatchOpenings openings : games) {
                for (Match.Starts starts : Match.Starts.values()) {
                    run(openings, starts, Math.min(depth, WARM_UP_DEPTH), threads);
                }
            }
        }
    }

    public static Result run(MatchOpenings openings, Match.Starts starts, int depth, int threads) {
        Solver solver = new Solver(threads, TABLE_MEGABYTES);
        long nodes = 0;
        long nanos = 0;
        for (Position position : positions(openings, starts)) {
            solver.clear();
            long began = System.nanoTime();
            nodes += solver.analyse(position, QUICK.withDepth(depth)).nodes();
            nanos += System.nanoTime() - began;
        }
        return new Result(nodes, nanos);
    }

    /** The opening, the middle and the late middle of a few quick games. */
    private static List<Position> positions(MatchOpenings openings, Match.Starts starts) {
        Solver solver = new Solver(1, 1);
        Player player = position -> Line.firstTurnOf(
                        position, solver.analyse(position, QUICK).best().moves())
                .moves();
        Random random = new Random(0);
        List<Position> positions = new ArrayList<>();
        for (int i = 0; i < GAMES; i++) {
            Line game = SelfPlay.play(starts.draw(openings, random), player, Integer.MAX_VALUE, () -> false);
            for (int quarter = 0; quarter < 3; quarter++) {
                positions.add(game.start()
                        .playAll(game.moves().subList(0, game.moves().size() * quarter / 4)));
            }
        }
        return positions;
    }
}
