package etude.games.ataxx.evaluation;

import etude.games.ataxx.board.AtaxxBoard;
import etude.games.ataxx.board.Grid;

/** What each side holds for now: its lead, its pieces that no move can turn, and the empty squares that are more its own. */
final class TerritoryFeatures {
    private static final int MOST_EMPTIES = 19;
    private static final int MOST_LEAD = 30;
    private static final int LEADS = (2 * MOST_LEAD + 1) * (MOST_EMPTIES + 1);
    private static final int MOST_SQUARES = 3;
    private static final int CLAIMS = (MOST_SQUARES + 1) * (MOST_SQUARES + 1);

    static final int FEATURES = 2 * LEADS + CLAIMS * CLAIMS * (MOST_EMPTIES + 1);

    private final AtaxxBoard board;
    private final Grid grid;

    TerritoryFeatures(AtaxxBoard board) {
        this.board = board;
        grid = board.grid();
    }

    /** Adds the position's features, each plus {@code base}, and returns the new size. */
    int write(int base, int[] features, int start) {
        int empties = Math.min(MOST_EMPTIES, board.empties());
        long exposedLow = grid.growLow(board.emptyLow(), board.emptyHigh());
        long exposedHigh = grid.growHigh(board.emptyLow(), board.emptyHigh());
        int safeLead = count(board.ownLow() & ~exposedLow, board.ownHigh() & ~exposedHigh)
                - count(board.foeLow() & ~exposedLow, board.foeHigh() & ~exposedHigh);
        int claims = claims(board.ownLow(), board.ownHigh(), board.foeLow(), board.foeHigh()) * CLAIMS
                + claims(board.foeLow(), board.foeHigh(), board.ownLow(), board.ownHigh());
        features[start] = base + byLead(board.lead(), empties);
        features[start + 1] = base + LEADS + byLead(safeLead, empties);
        features[start + 2] = base + 2 * LEADS + empties * CLAIMS * CLAIMS + claims;
        return start + 3;
    }

    /** Of the squares that a side can clone to: those that its rival cannot reach, and those that it can only jump to. */
    private int claims(long low, long high, long rivalLow, long rivalHigh) {
        long nearLow = grid.growLow(rivalLow, rivalHigh);
        long nearHigh = grid.growHigh(rivalLow, rivalHigh);
        long claimedLow = grid.growLow(low, high) & board.emptyLow() & ~nearLow;
        long claimedHigh = grid.growHigh(low, high) & board.emptyHigh() & ~nearHigh;
        int contested =
                count(claimedLow & grid.growLow(nearLow, nearHigh), claimedHigh & grid.growHigh(nearLow, nearHigh));
        int alone = count(claimedLow, claimedHigh) - contested;
        return Math.min(MOST_SQUARES, alone) * (MOST_SQUARES + 1) + Math.min(MOST_SQUARES, contested);
    }

    private static int byLead(int lead, int empties) {
        return empties * (2 * MOST_LEAD + 1) + ExchangeFeatures.clamped(lead, MOST_LEAD);
    }

    private static int count(long low, long high) {
        return Long.bitCount(low) + Long.bitCount(high);
    }
}
