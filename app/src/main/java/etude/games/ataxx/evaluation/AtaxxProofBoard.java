package etude.games.ataxx.evaluation;

import etude.game.MoveCode;
import etude.games.ataxx.board.AtaxxBoard;
import etude.search.EndingBoard;
import etude.search.ProofBoard;
import java.util.List;

/** The exact knowledge of Ataxx that proofs rest on. */
abstract class AtaxxProofBoard extends AtaxxBoard implements ProofBoard, EndingBoard {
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
        writePieces(key, side() + (movesLeft() <= 2 * turns + 2 ? 2L * (clock() + 1) : 0));
    }

    @Override
    public void writeEndingKey(long[] key, boolean withClock) {
        writePieces(key, withClock ? clock() + 1L : 0L);
    }

    private void writePieces(long[] key, long state) {
        key[0] = ownLow();
        key[1] = foeLow();
        key[2] = state;
        if (grid().wide()) {
            key[3] = ownHigh();
            key[4] = foeHigh();
        }
    }

    @Override
    public boolean winsInOne() {
        if (!mayWin(side(), 1)) {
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
        boolean loses = mayWin(winner, 0);
        for (int i = loses ? generate(replies) - 1 : -1; i >= 0 && loses; i--) {
            make(replies[i]);
            loses = result() == winner;
            unmake();
        }
        return loses;
    }

    @Override
    public boolean mayWin(int player, int turns) {
        return mayBeCounted(player == side() ? 2 * turns : 2 * turns + 1) || count(player ^ 1) <= MOST_TURNED * turns;
    }

    /** But for a wipe-out, a game is won only by filling the board, or by a rule that this does not try to bound. */
    private boolean mayBeCounted(int plies) {
        return blockedEnds() || unfilled() <= plies;
    }

    @Override
    public int leastWinningMargin(int plies) {
        return mayBeCounted(plies) ? 1 : mostMargin();
    }

    @Override
    public int finalMargin() {
        boolean wipedOut = count(0) == 0 || count(1) == 0;
        return wipedOut ? Integer.signum(lead()) * mostMargin() : lead();
    }

    @Override
    public int unfilled() {
        return empties() - deadSquares;
    }

    @Override
    public boolean fills(int move) {
        return move != MoveCode.PASS && MoveCode.from(move) == MoveCode.to(move);
    }

    @Override
    public int movesLeft() {
        return moveLimit() - clock();
    }

    @Override
    public int outlook() {
        return QuickMarginEstimate.of(this);
    }
}
