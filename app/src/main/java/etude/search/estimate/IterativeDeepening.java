package etude.search.estimate;

import etude.game.Board;
import etude.game.Move;
import etude.game.Verdict;
import etude.search.PruningSettings;
import etude.search.Score;
import etude.search.ScoredLine;
import etude.search.SearchBoard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** One thread's iterative deepening of a position, with aspiration windows and several best lines. */
public final class IterativeDeepening {
    private static final int ASPIRATION_DEPTH = 4;

    private final SearchBoard board;
    private final PruningSettings tuning;
    private final SearchMemory memory;
    private final AlphaBeta search;
    private final int wanted;

    private List<ScoredLine> lines = List.of();
    private int depth;

    public IterativeDeepening(
            SearchBoard board, PruningSettings tuning, TranspositionTable table, SearchMemory memory, int wanted) {
        this.board = board;
        this.tuning = tuning;
        this.memory = memory;
        this.search = new AlphaBeta(board, tuning, table, memory);
        this.wanted = wanted;
    }

    /** Best first; empty before the first iteration. */
    public List<ScoredLine> lines() {
        return lines;
    }

    /** The last depth that was completed. */
    public int depth() {
        return depth;
    }

    /** Searches one ply deeper. If the budget runs out, a single line still takes a better move found by then. */
    public void deepen() {
        List<ScoredLine> found = new ArrayList<>();
        search.taken().clear();
        while (found.size() < wanted) {
            int expected = found.size() < lines.size() ? lines.get(found.size()).score() : Score.INFINITE;
            int score = aspirate(expected);
            if (memory.budget.isSpent()) {
                return;
            }
            int[] moves = memory.rootLine();
            if (moves.length == 0) {
                break;
            }
            found.add(line(moves, score));
            take(moves, 0);
        }
        found.sort(Comparator.comparingInt(ScoredLine::score).reversed());
        lines = found;
        depth++;
    }

    private int aspirate(int expected) {
        boolean narrow =
                tuning.aspiration() > 0 && depth >= ASPIRATION_DEPTH && Math.abs(expected) < Score.MAX_EVALUATION;
        int width = narrow
                ? 1 + tuning.aspiration() * board.volatility() / 100 + Math.abs(expected) / 16
                : 2 * Score.INFINITE;
        int alpha = Math.max(-Score.INFINITE, expected - width);
        int beta = Math.min(Score.INFINITE, expected + width);
        while (true) {
            int score = search.searchRoot(depth + 1, alpha, beta);
            int[] moves = memory.rootLine();
            if (wanted == 1 && moves.length > 0) {
                lines = List.of(line(moves, score));
            }
            boolean settled = (score > alpha || alpha == -Score.INFINITE) && score < beta;
            if (settled || memory.budget.isSpent()) {
                return score;
            }
            width *= 2;
            if (score >= beta) {
                beta = Math.min(Score.INFINITE, score + width);
            } else {
                alpha = Math.max(-Score.INFINITE, score - width);
            }
        }
    }

    private ScoredLine line(int[] codes, int score) {
        List<Move> moves = Arrays.stream(codes).mapToObj(board::toMove).toList();
        return new ScoredLine(moves, score, Verdict.UNKNOWN);
    }

    private void take(int[] moves, int index) {
        board.make(moves[index]);
        if (board.startsTurn() || board.result() != Board.ONGOING) {
            search.taken().add(board.hash());
        } else {
            take(moves, index + 1);
        }
        board.unmake();
    }
}
