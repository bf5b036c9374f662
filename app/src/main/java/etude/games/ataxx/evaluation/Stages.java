package etude.games.ataxx.evaluation;

import etude.games.ataxx.board.AtaxxBoard;

/** Sorts positions by the size of the board and the number of empty squares. Each stage has its own weights. */
final class Stages {
    /** Small, usual and large boards. */
    static final int SIZES = 3;

    private static final int PER_SIZE = 12;

    static final int COUNT = SIZES * PER_SIZE;

    /** Finer towards the end, where one square changes much. */
    private static final int[] BY_EMPTIES = {0, 0, 1, 2, 3, 4, 4, 5, 5, 6, 6, 6, 7, 7, 7, 7};

    private Stages() {}

    static int sizeOf(AtaxxBoard board) {
        int squares = board.grid().files() * board.grid().ranks();
        return squares < 40 ? 0 : squares < 60 ? 1 : 2;
    }

    static int of(AtaxxBoard board) {
        int empties = board.empties();
        int stage = empties < BY_EMPTIES.length ? BY_EMPTIES[empties] : 6 + empties / 8;
        return sizeOf(board) * PER_SIZE + Math.min(PER_SIZE - 1, stage);
    }
}
