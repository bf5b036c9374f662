package etude.analysis.forecast;

import etude.analysis.selfplay.Player;
import etude.game.Board;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.search.RankedMove;
import etude.search.SearchBoard;
import etude.search.SearchLimits;
import etude.search.Searchable;
import etude.search.solver.Analysis;
import etude.search.solver.Solver;
import java.util.List;
import java.util.Random;

/**
 * Both sides of one of a forecast's games: the solver, with an effort that varies. Now and then it tries another move that the
 * model ranks high, since a search for several lines would try every turn, which costs a hundred times as much.
 */
final class QuickPlayer implements Player {
    /** The other move is drawn from so many. */
    private static final int CANDIDATES = 4;

    private static final int RANK_MARGIN = 4 * RankedMove.PER_LOGIT;

    /** It is played if it gives up no more win chance than this. */
    private static final double TOLERANCE = 0.1;

    private static final int VARIES_ONE_MOVE_IN = 2;

    private final Solver solver = new Solver(1, 1);
    private final long nodes;
    private final Random random;
    private final int[] ranked = new int[Board.MAX_MOVES];

    QuickPlayer(long nodesAnAction, Random random) {
        this.nodes = Math.max(2, nodesAnAction);
        this.random = random;
    }

    @Override
    public List<Move> choose(Position position) {
        Analysis best = analyse(position, nodes / 2 + random.nextLong(nodes + 1));
        Move move = best.best().moves().get(0);
        if (best.verdict().isProven() || random.nextInt(VARIES_ONE_MOVE_IN) > 0) {
            return List.of(move);
        }
        Move other = drawCandidate(position);
        Side mover = position.sideToMove();
        boolean isAsGood = !other.equals(move)
                && analyse(position.play(other), nodes / 2).winChance(mover) >= best.winChance(mover) - TOLERANCE;
        return List.of(isAsGood ? other : move);
    }

    private Analysis analyse(Position position, long most) {
        return solver.analyse(position, SearchLimits.NONE.withNodes(most));
    }

    private Move drawCandidate(Position position) {
        Searchable game = Searchable.of(position);
        SearchBoard board = game.searchBoard(game.model());
        int size = board.generateRanked(ranked, RANK_MARGIN);
        int drawn = random.nextInt(Math.min(size, CANDIDATES));
        for (int index = 0; index < drawn; index++) {
            RankedMove.pick(ranked, index, size);
        }
        return board.toMove(RankedMove.move(RankedMove.pick(ranked, drawn, size)));
    }
}
