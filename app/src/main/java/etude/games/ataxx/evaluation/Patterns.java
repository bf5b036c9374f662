package etude.games.ataxx.evaluation;

import etude.games.ataxx.board.AtaxxBoard;
import etude.games.ataxx.board.Grid;
import java.util.Arrays;

/** Reads the {@link Neighbourhoods} off a board. A position that is judged and then has its moves ranked is read once. */
final class Patterns {
    /** A rank's bits, moved apart to make room for two a square. */
    private static final int[] SPREAD = new int[1 << Grid.MAX_SIZE];

    static {
        for (int bits = 1; bits < SPREAD.length; bits++) {
            SPREAD[bits] = SPREAD[bits >>> 1] << 2 | (bits & 1);
        }
    }

    /** Two bits a square as in {@link Neighbourhoods}, with a blocked rank and file on every side of the board. */
    final int[] rows;

    /** The same, of the obstacles alone. */
    private final int[] blocked;

    private final AtaxxBoard board;
    private final Grid grid;
    private final AtaxxBoard seen;
    private final int[] empties = new int[2 * Long.SIZE];

    /** Each square's rank times 32, plus twice its file. */
    private final int[] places = new int[2 * Long.SIZE];

    private long foeReachLow;
    private long foeReachHigh;

    Patterns(AtaxxBoard board) {
        this.board = board;
        grid = board.grid();
        Arrays.setAll(places, square -> 32 * (square / grid.files()) + 2 * (square % grid.files()));
        seen = new AtaxxBoard(board);
        blocked = new int[grid.ranks() + 2];
        for (int row = 0; row < blocked.length; row++) {
            boolean onBoard = row > 0 && row <= grid.ranks();
            blocked[row] = ~(onBoard ? 12 * spread(board.openLow(), board.openHigh(), row - 1) : 0);
        }
        rows = blocked.clone();
        read();
    }

    /** Must come first in each position. */
    void look() {
        if (!seen.hasPiecesOf(board)) {
            seen.copyPosition(board);
            read();
        }
    }

    private void read() {
        for (int rank = 0; rank < grid.ranks(); rank++) {
            int pieces =
                    spread(board.ownLow(), board.ownHigh(), rank) | spread(board.foeLow(), board.foeHigh(), rank) << 1;
            rows[rank + 1] = pieces << 2 | blocked[rank + 1];
        }
        foeReachLow = grid.reachLow(board.foeLow(), board.foeHigh());
        readEmpties(board.emptyLow(), grid.reachLow(board.ownLow(), board.ownHigh()), foeReachLow, 0);
        if (grid.wide()) {
            foeReachHigh = grid.reachHigh(board.foeLow(), board.foeHigh());
            readEmpties(board.emptyHigh(), grid.reachHigh(board.ownLow(), board.ownHigh()), foeReachHigh, Long.SIZE);
        }
    }

    private void readEmpties(long empty, long ownReach, long foeReach, int offset) {
        for (long rest = empty; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            empties[offset + bit] = ring(offset + bit) * Neighbourhoods.REACHES
                    + (int) ((ownReach >>> bit & 1) + 2 * (foeReach >>> bit & 1));
        }
    }

    private int spread(long low, long high, int rank) {
        int shift = rank * grid.files();
        long bits = !grid.wide()
                ? low >>> shift
                : shift >= Long.SIZE ? high >>> shift : low >>> shift | high << 1 << ~shift;
        return SPREAD[(int) bits & ((1 << grid.files()) - 1)];
    }

    int ring(int square) {
        int place = places[square];
        int row = place >>> 5;
        int middle = rows[row + 1] >>> place;
        return Neighbourhoods.ring(((rows[row] >>> place) & 63)
                | (middle & 3) << 6
                | (middle & 48) << 4
                | (rows[row + 2] >>> place) << 10);
    }

    int ofEmpty(int square) {
        return empties[square];
    }

    /** 1 if one of the foe's pieces is within two squares, else 0. */
    int foeReaches(int square) {
        return (int) ((square < Long.SIZE ? foeReachLow : foeReachHigh) >>> square & 1);
    }
}
