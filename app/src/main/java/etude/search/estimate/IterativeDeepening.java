package etude.search.estimate;

import etude.game.Board;
import etude.game.Move;
import etude.game.Verdict;
import etude.search.PruningSettings;
import etude.search.Score;
import etude.search.ScoredLine;
import etude.search.SearchBoard;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;

/** One thread's iterative deepening of a position, with aspiration windows and several best lines. */
public final class IterativeDeepening {
    private static final int ASPIRATION_DEPTH = 4;

    private final SearchBoard board;
    private final PruningSettings tuning;
    private final SearchMemory memory;
    private final AlphaBeta search;
    private final int wanted;
    private final Function<List<Move>, LongStream> images;

    private List<ScoredLine> lines = List.of();
    private int depth;

    /**
     * @param wanted how many lines
     * @param images the hashes of the position after a line's first turn, and of its rotations and reflections
     */
    public IterativeDeepening(
            SearchBoard board,
            PruningSettings tuning,
            TranspositionTable table,
            SearchMemory memory,
            int wanted,
            Function<List<Move>, LongStream> images) {
        this.board = board;
        this.tuning = tuning;
        this.memory = memory;
        this.search = new AlphaBeta(board, tuning, table, memory);
        this.wanted = wanted;
        this.images = images;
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
            ScoredLine line = line(moves, score);
            found.add(line);
            if (found.size() < wanted) {
                images.apply(line.moves()).forEach(search.taken()::add);
            }
        }
        found.sort(Comparator.comparingInt(ScoredLine::score).reversed());
        lines = found;
        depth++;
    }

    /** Whether more depth would tell nothing, since the game has been seen to end well within this. */
    public boolean hasSeenTheEnd() {
        int score = Math.abs(lines.get(lines.size() - 1).score());
        return Math.min(Math.abs(lines.get(0).score()), score) >= Score.WINNING
                && depth > 2 * Score.pliesToEnd(score) + 8;
    }

    /** Whether a turn other than the best line's is found to reach a score, at the last depth and within the budget. */
    public boolean hasRival(int score) {
        search.taken().clear();
        images.apply(lines.get(0).moves()).forEach(search.taken()::add);
        return search.searchRoot(depth, score - 1, score) >= score && !memory.budget.isSpent();
    }

    private int aspirate(int expected) {
        boolean narrow =
                tuning.aspiration() > 0 && depth >= ASPIRATION_DEPTH && Math.abs(expected) < Score.MAX_EVALUATION;
        int width = narrow
                ? 1 + tuning.aspiration() * board.volatility() / 100 + Math.abs(expected) / 16
                : 2 * Score.INFINITE;
        int alpha = Math.max(-Score.INFINITE, expected - width);
        int beta = Math.min(Score.INFINITE, expected + width);
        int[] better = {};
        int betterScore = 0;
        while (true) {
            int score = search.searchRoot(depth + 1, alpha, beta);
            int[] moves = memory.rootLine();
            better = moves.length > 0 ? moves : better;
            betterScore = moves.length > 0 ? score : betterScore;
            if (wanted == 1 && better.length > 0 && memory.budget.isSpent()) {
                lines = List.of(line(better, betterScore));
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

    /** A line that went past its window, or met the table, stops early. So it is continued as far as the search looked. */
    private ScoredLine line(int[] codes, int score) {
        List<Move> moves = new ArrayList<>();
        while (moves.size() < codes.length || (moves.size() < depth && board.result() == Board.ONGOING)) {
            int move = moves.size() < codes.length ? codes[moves.size()] : search.likeliestMove();
            moves.add(board.toMove(move));
            board.make(move);
        }
        moves.forEach(unused -> board.unmake());
        return new ScoredLine(moves, score, Verdict.UNKNOWN);
    }
}
