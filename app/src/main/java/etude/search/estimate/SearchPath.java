package etude.search.estimate;

import etude.search.SearchBoard;

/** What the pruned search knows of the positions from the root to its node, by ply. */
final class SearchPath {
    private static final int UNJUDGED = Integer.MIN_VALUE;

    private final SearchBoard board;
    private final TranspositionTable table;
    private final int hindsight;
    private final long[] hashes = new long[SearchMemory.MAX_PLY + 2];
    private final int[] sides = new int[hashes.length];
    private final int[] evaluations = new int[hashes.length];

    SearchPath(SearchBoard board, TranspositionTable table, int hindsight) {
        this.board = board;
        this.table = table;
        this.hindsight = hindsight;
    }

    /** Notes that the board has come to this ply, and returns whether it has stood so at an earlier one. */
    boolean enter(int ply) {
        hashes[ply] = board.hash();
        sides[ply] = board.side();
        evaluations[ply] = UNJUDGED;
        for (int earlier = ply - 4; earlier >= Math.max(0, ply - board.reversibleMoves()); earlier -= 2) {
            if (hashes[earlier] == hashes[ply]) {
                return true;
            }
        }
        return false;
    }

    long hash(int ply) {
        return hashes[ply];
    }

    /** The model's score of the board, which stands at this ply. */
    int evaluation(int ply) {
        if (evaluations[ply] == UNJUDGED) {
            evaluations[ply] = table.evaluate(board, hashes[ply]);
        }
        return evaluations[ply];
    }

    /** The same, blended with that of the ply before, which must have been asked for. A layout's has no errors to even out. */
    int estimate(int ply) {
        int own = evaluation(ply);
        if (board.isLayingOut()) {
            return own;
        }
        int before = sides[ply] == sides[ply - 1] ? evaluations[ply - 1] : -evaluations[ply - 1];
        return own + (before - own) * hindsight / 100;
    }
}
