package etude.search.estimate;

import etude.game.Board;
import etude.search.NodeBudget;
import java.util.Arrays;

/** What one thread of the pruned search keeps from one analysis to the next, so that no node allocates. */
public final class SearchMemory {
    static final int MAX_PLY = 120;

    final CutoffHistory history = new CutoffHistory();

    public final NodeBudget budget = new NodeBudget();

    private final int[][] moves = new int[MAX_PLY + 1][Board.MAX_MOVES];
    private final int[][] lines = new int[MAX_PLY + 2][MAX_PLY + 2];
    private final int[] lineLengths = new int[MAX_PLY + 2];

    public void clear() {
        history.clear();
    }

    int[] moves(int ply) {
        return moves[ply];
    }

    void clearLine(int ply) {
        lineLengths[ply] = 0;
    }

    /** Makes a ply's line the move, followed by the line of the next ply. */
    void extendLine(int ply, int move) {
        lines[ply][0] = move;
        System.arraycopy(lines[ply + 1], 0, lines[ply], 1, lineLengths[ply + 1]);
        lineLengths[ply] = lineLengths[ply + 1] + 1;
    }

    int[] rootLine() {
        return Arrays.copyOf(lines[0], lineLengths[0]);
    }
}
