package etude.search;

import etude.game.Board;
import etude.game.Position;
import etude.game.Verdict;

/** The definition of a verdict, word for word: no table, no ordering and no knowledge of the game. */
public final class NaiveProver {
    private NaiveProver() {}

    public static Verdict solve(Position position, int maxTurns) {
        Board board = position.board();
        for (int turns = 0; turns <= maxTurns; turns++) {
            if (succeeds(board, board.side(), turns, false)) {
                return Verdict.win(turns, true);
            }
            if (succeeds(board, board.side() ^ 1, turns, false)) {
                return Verdict.loss(turns, true);
            }
        }
        boolean drawn = succeeds(board, 0, maxTurns, true) && succeeds(board, 1, maxTurns, true);
        return drawn ? Verdict.DRAW : Verdict.UNKNOWN;
    }

    public static boolean succeeds(Board board, int hero, int turns, boolean drawSuffices) {
        int result = board.result();
        if (result != Board.ONGOING) {
            return result == hero || (drawSuffices && result == Board.DRAW);
        }
        boolean attacking = board.side() == hero;
        if (attacking && turns == 0) {
            return false;
        }
        int[] moves = new int[board.countMoves()];
        board.generate(moves);
        for (int move : moves) {
            board.make(move);
            boolean success = succeeds(board, hero, attacking && board.startsTurn() ? turns - 1 : turns, drawSuffices);
            board.unmake();
            if (success == attacking) {
                return success;
            }
        }
        return !attacking;
    }
}
