package etude.search.estimate;

import etude.search.PruningSettings;
import etude.search.Score;
import etude.search.SearchBoard;
import etude.search.SearchLimits;

/** The pruned search alone, with next to nothing to set up for a move: for the millions of tiny searches of training. */
public final class TrainingSearch {
    private static final int TABLE_BYTES = 1 << 17;

    private final TranspositionTable table = new TranspositionTable(TABLE_BYTES);
    private final SearchMemory memory = new SearchMemory();
    private final PruningSettings tuning;

    /** The move is a code of the board's. */
    public record Choice(int move, int score) {}

    /** All the boards that it is given must judge by the same model. */
    public TrainingSearch(PruningSettings tuning) {
        this.tuning = tuning;
    }

    /** Searches whole iterations, until the next would likely go past the nodes. The game must not be over. */
    public Choice choose(SearchBoard board, int nodes) {
        table.beginSearch();
        IterativeDeepening search = new IterativeDeepening(board, tuning, table, memory, 1);
        long began = memory.budget.nodes();
        memory.budget.grant(Long.MAX_VALUE, () -> false);
        do {
            search.deepen();
        } while (3 * (memory.budget.nodes() - began) < 2L * nodes
                && search.depth() < SearchLimits.MAX_DEPTH
                && Math.abs(search.lines().get(0).score()) < Score.WINNING);
        return new Choice(memory.rootLine()[0], search.lines().get(0).score());
    }
}
