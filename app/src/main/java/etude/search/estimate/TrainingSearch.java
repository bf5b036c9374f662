package etude.search.estimate;

import etude.search.PruningSettings;
import etude.search.Score;
import etude.search.SearchBoard;
import etude.search.SearchLimits;
import org.jspecify.annotations.Nullable;

/** The pruned search alone, with next to nothing to set up for a move: for the millions of tiny searches of training. */
public final class TrainingSearch {
    private static final int TABLE_BYTES = 1 << 16;

    private final TranspositionTable table = new TranspositionTable(TABLE_BYTES);
    private final SearchMemory memory = new SearchMemory();
    private @Nullable AlphaBeta search;

    /** The move is a code of the board's. */
    public record Choice(int move, int score) {}

    /** Searches this board from now on. All the boards that it is given must judge by the same model. */
    public void use(SearchBoard board, PruningSettings pruning) {
        search = new AlphaBeta(board, pruning, table, memory);
    }

    /** Searches whole iterations, until the next would likely go past the nodes. The game must not be over. */
    public Choice choose(int nodes) {
        if (search == null) {
            throw new IllegalStateException("no board is in use");
        }
        table.beginSearch();
        long began = memory.budget.nodes();
        memory.budget.grant(Long.MAX_VALUE, () -> false);
        int depth = 0;
        int score;
        do {
            score = search.searchRoot(++depth, -Score.INFINITE, Score.INFINITE);
        } while (3 * (memory.budget.nodes() - began) < 2L * nodes
                && depth < SearchLimits.MAX_DEPTH
                && Math.abs(score) < Score.WINNING);
        return new Choice(memory.rootLine()[0], score);
    }
}
