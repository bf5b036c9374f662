package etude.games.ataxx.evaluation;

import etude.games.ataxx.board.AtaxxBoard;
import etude.search.ProofBoard;
import java.util.List;

/** The exact knowledge of Ataxx that proofs rest on. */
abstract class AtaxxProofBoard extends AtaxxBoard implements ProofBoard {
    private static final int MOST_TURNED = 8;

    /** The empty squares that nobody can ever reach. */
    private final int deadSquares;

    private final int[] scratch = new int[MAX_MOVES];
    private final int[] replies = new int[MAX_MOVES];

    AtaxxProofBoard(AtaxxBoard position) {
        super(position);
        long low = ownLow() | foeLow();
        long high = ownHigh() | foeHigh();
        for (int reached = 0; reached != Long.bitCount(low) + Long.bitCount(high); ) {
            reached = Long.bitCount(low) + Long.bitCount(high);
            long widerLow = grid().reachLow(low, high) & openLow();
            high = grid().reachHigh(low, high) & openHigh();
            low = widerLow;
        }
        deadSquares = Long.bitCount(openLow() & ~low) + Long.bitCount(openHigh() & ~high);
    }

    @Override
    public int generateDefences(int[] moves) {
        return generate(moves);
    }

    @Override
    public Object keySpace() {
        return List.of(grid(), openLow(), openHigh(), blockedEnds(), moveLimit());
    }

    @Override
    public int keyWords() {
        return grid().wide() ? 5 : 3;
    }

    @Override
    public void writeKey(long[] key, int turns) {
        boolean clockMatters = moveLimit() - clock() <= 2 * turns + 2;
        key[0] = ownLow();
        key[1] = foeLow();
        key[2] = clockMatters ? side() + 2L * (clock() + 1) : side();
        if (grid().wide()) {
            key[3] = ownHigh();
            key[4] = foeHigh();
        }
    }

    @Override
    public boolean winsInOne() {
        if (!maySucceed(side(), 1, false)) {
            return false;
        }
        int mover = side();
        int size = generate(scratch);
        boolean wins = false;
        for (int i = 0; i < size && !wins; i++) {
            make(scratch[i]);
            wins = result() == mover || (result() == ONGOING && everyMoveLoses());
            unmake();
        }
        return wins;
    }

    private boolean everyMoveLoses() {
        int winner = side() ^ 1;
        boolean loses = maySucceed(winner, 0, false);
        for (int i = loses ? generate(replies) - 1 : -1; i >= 0 && loses; i--) {
            make(replies[i]);
            loses = result() == winner;
            unmake();
        }
        return loses;
    }

    /** A game ends only by filling the board, by a wipe-out, or by a rule that this does not try to bound. */
    @Override
    public boolean maySucceed(int player, int turns, boolean drawSuffices) {
        int moves = player == side() ? 2 * turns : 2 * turns + 1;
        return blockedEnds()
                || liveEmpties() <= moves
                || count(player ^ 1) <= MOST_TURNED * turns
                || (drawSuffices && moveLimit() - clock() <= moves);
    }

    private int liveEmpties() {
        return empties() - deadSquares;
    }

    @Override
    public boolean hasDraws() {
        return true;
    }
}
