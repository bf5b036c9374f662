package etude.analysis.forecast;

import etude.analysis.selfplay.Player;
import etude.game.Board;
import etude.game.Move;
import etude.game.Position;
import etude.search.RankedMove;
import etude.search.Score;
import etude.search.SearchBoard;
import etude.search.Searchable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/**
 * Both sides of one of a forecast's games. It looks only at the few moves that the model ranks highest, since even the
 * solver's shallowest search for several lines tries every turn, which costs a hundred times as much.
 */
final class QuickPlayer implements Player {
    /** How many moves are weighed for the move in hand, and how many at each step beyond it. */
    private static final int CANDIDATES = 5;

    private static final int REPLIES = 3;
    private static final int RANK_MARGIN = 4 * RankedMove.PER_LOGIT;
    private static final int MOST_DEPTH = 6;

    /** A move is drawn from this many of the best, if their scores are within the tolerance. */
    private static final int DRAWN_FROM = 3;

    private static final int TOLERANCE = Score.PER_LOGIT / 2;

    /** Ranking this many moves takes about as long as judging one position. */
    private static final int MOVES_A_NODE = 8;

    private record ScoredMove(int move, int score) {}

    private final SearchBoard board;
    private final long nodesAnAction;
    private final Random random;
    private final int[][] ranked = new int[MOST_DEPTH + 1][Board.MAX_MOVES];
    private long nodes;

    /** It follows the game on a board of its own, so it must make every move from {@code start} on. */
    QuickPlayer(Position start, long nodesAnAction, Random random) {
        Searchable game = Searchable.of(start);
        this.board = game.searchBoard(game.model());
        this.nodesAnAction = nodesAnAction;
        this.random = random;
    }

    @Override
    public List<Move> choose(Position position) {
        List<ScoredMove> scored = weigh();
        int best = scored.get(0).score();
        // Once the end is in sight, only a move that is just as good will do.
        int least = Math.abs(best) >= Score.WINNING ? best : best - TOLERANCE;
        int good = (int) scored.stream()
                .limit(DRAWN_FROM)
                .filter(move -> move.score() >= least)
                .count();
        int chosen = scored.get(random.nextInt(good)).move();
        Move move = board.toMove(chosen);
        board.make(chosen);
        return List.of(move);
    }

    /** The candidates, best first, searched deeper for as long as another pass fits into the budget. */
    private List<ScoredMove> weigh() {
        long before = nodes;
        boolean wins = board.winsInOne();
        int size = rank(0, wins ? RankedMove.EVERY_MOVE : RANK_MARGIN);
        int[] candidates = new int[wins ? size : Math.min(size, CANDIDATES)];
        Arrays.setAll(candidates, index -> RankedMove.move(RankedMove.pick(ranked[0], index, size)));
        List<ScoredMove> scored = new ArrayList<>();
        for (int depth = 0; depth < MOST_DEPTH; depth++) {
            scored.clear();
            for (int move : candidates) {
                scored.add(new ScoredMove(move, scoreOf(move, depth, -Score.INFINITE, Score.INFINITE, 0)));
            }
            if (wins || candidates.length == 1 || (nodes - before) * 2 > nodesAnAction) {
                break;
            }
        }
        scored.sort(Comparator.comparingInt(ScoredMove::score).reversed());
        return scored;
    }

    private int scoreOf(int move, int depth, int alpha, int beta, int ply) {
        int side = board.side();
        board.make(move);
        int score = board.side() == side ? search(depth, alpha, beta, ply + 1) : -search(depth, -beta, -alpha, ply + 1);
        board.unmake();
        return score;
    }

    private int search(int depth, int alpha, int beta, int ply) {
        nodes++;
        int result = board.result();
        if (result != Board.ONGOING) {
            return result == Board.DRAW ? 0 : (result == board.side() ? 1 : -1) * Score.won(board.shortfall(), ply);
        }
        if (board.winsInOne()) {
            // Its margin is not known, so it counts for less than any win that has been played out.
            return Score.WINNING + MOST_DEPTH - ply;
        }
        if (depth == 0) {
            return board.evaluate();
        }
        int size = rank(ply, RANK_MARGIN);
        int best = -Score.INFINITE;
        for (int index = 0; index < Math.min(size, REPLIES) && best < beta; index++) {
            int move = RankedMove.move(RankedMove.pick(ranked[ply], index, size));
            best = Math.max(best, scoreOf(move, depth - 1, Math.max(alpha, best), beta, ply));
        }
        return best;
    }

    private int rank(int ply, int margin) {
        nodes += board.countMoves() / MOVES_A_NODE;
        return board.generateRanked(ranked[ply], margin);
    }
}
