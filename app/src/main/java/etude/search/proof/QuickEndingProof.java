package etude.search.proof;

import etude.game.Board;
import etude.search.EndingBoard;

/**
 * Looks for a proof in which the side to move does little but fill the last squares. Most positions in an ending follow
 * a blunder and have one, and it costs less to find again than to store.
 */
final class QuickEndingProof {
    /** With more squares unfilled, even such a proof is worth a careful search. */
    static final int MOST_UNFILLED = 3;

    /** How often the prover may put off filling the last square. More cost more nodes than they save. */
    static final int DETOURS = 1;

    private final EndingNode ending;
    private final EndingBoard board;
    private final int[][] moves = new int[2 * (MOST_UNFILLED + DETOURS) + 1][Board.MAX_MOVES];

    QuickEndingProof(EndingNode ending) {
        this.ending = ending;
        this.board = ending.board;
    }

    /** Bounds that reach the goal, or else open ones. The game is not over. */
    long reach(int goal, int detours) {
        return board.unfilled() > MOST_UNFILLED ? MarginBounds.OPEN : someMove(goal, detours, 0);
    }

    private long someMove(int goal, int detours, int ply) {
        int[] list = moves[ply];
        int size = board.generate(list);
        int afterDetour = board.unfilled() == 1 ? detours - 1 : -1;
        for (int i = 0; i < size; i++) {
            int left = board.fills(list[i]) ? detours : afterDetour;
            if (left >= 0 && !ending.budget.spend()) {
                board.make(list[i]);
                long after = ending.result();
                after = after == MarginBounds.OPEN ? everyReply(1 - goal, left, ply + 1) : after;
                board.unmake();
                long bounds = ending.ofMove(list[i], after);
                if (MarginBounds.low(bounds) >= goal) {
                    return MarginBounds.floor(bounds);
                }
            }
        }
        return MarginBounds.OPEN;
    }

    /** Bounds that fall short of the defender's goal, or else open ones. */
    private long everyReply(int goal, int detours, int ply) {
        int[] list = moves[ply];
        int size = board.generate(list);
        long highest = MarginBounds.NO_MOVES;
        for (int i = 0; i < size; i++) {
            board.make(list[i]);
            long after = ending.result();
            after = after == MarginBounds.OPEN ? someMove(1 - goal, detours, ply + 1) : after;
            board.unmake();
            highest = MarginBounds.highest(highest, ending.ofMove(list[i], after));
            if (MarginBounds.high(highest) >= goal) {
                return MarginBounds.OPEN;
            }
        }
        return highest;
    }
}
