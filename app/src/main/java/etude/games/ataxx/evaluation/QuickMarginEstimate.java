package etude.games.ataxx.evaluation;

import etude.games.ataxx.board.AtaxxBoard;
import etude.games.ataxx.board.Grid;

/**
 * A guess at the margin of an ending, many times quicker than the model's. It is the mean of two: how greedy clones
 * would end the game, and the lead after the greediest move less a usual reply, since a jump can change who fills last.
 */
final class QuickMarginEstimate {
    private static final int USUAL_REPLY = 6;
    private static final int MOST_CLONES = 8;

    private QuickMarginEstimate() {}

    static int of(AtaxxBoard board) {
        return (afterClones(board) + board.lead() + 2 * mostTurned(board) - USUAL_REPLY) / 2;
    }

    /** A side with no clone gives up a square all the same, as it would by jumping in. */
    private static int afterClones(AtaxxBoard board) {
        Grid grid = board.grid();
        long ownLow = board.ownLow();
        long ownHigh = board.ownHigh();
        long foeLow = board.foeLow();
        long foeHigh = board.foeHigh();
        long emptyLow = board.emptyLow();
        long emptyHigh = board.emptyHigh();
        int lead = board.lead();
        for (int clone = 0; clone < MOST_CLONES && (emptyLow | emptyHigh) != 0; clone++) {
            int best = -1;
            for (long low = emptyLow, high = emptyHigh;
                    (low | high) != 0;
                    high &= low == 0 ? high - 1 : high, low &= low - 1) {
                int to = first(low, high);
                boolean adjacent = ((grid.nearLow(to) & ownLow) | (grid.nearHigh(to) & ownHigh)) != 0;
                int turned = Long.bitCount(grid.nearLow(to) & foeLow) + Long.bitCount(grid.nearHigh(to) & foeHigh);
                best = Math.max(best, (adjacent ? 1 + turned : 0) << 8 | to);
            }
            int to = best & 255;
            long turnedLow = grid.nearLow(to) & foeLow;
            long turnedHigh = grid.nearHigh(to) & foeHigh;
            int gain = 1 + 2 * (Long.bitCount(turnedLow) + Long.bitCount(turnedHigh));
            lead += clone % 2 == 0 ? gain : -gain;
            long movedLow = ownLow | turnedLow | Grid.lowBit(to);
            long movedHigh = ownHigh | turnedHigh | Grid.highBit(to);
            ownLow = foeLow ^ turnedLow;
            ownHigh = foeHigh ^ turnedHigh;
            foeLow = movedLow;
            foeHigh = movedHigh;
            emptyLow &= ~movedLow;
            emptyHigh &= ~movedHigh;
        }
        return lead;
    }

    private static int mostTurned(AtaxxBoard board) {
        Grid grid = board.grid();
        long low = grid.reachLow(board.ownLow(), board.ownHigh()) & board.emptyLow();
        long high = grid.reachHigh(board.ownLow(), board.ownHigh()) & board.emptyHigh();
        int most = 0;
        for (; low != 0; low &= low - 1) {
            most = Math.max(most, board.turnedAt(first(low, 0)));
        }
        for (; high != 0; high &= high - 1) {
            most = Math.max(most, board.turnedAt(first(0, high)));
        }
        return most;
    }

    private static int first(long low, long high) {
        return low != 0 ? Long.numberOfTrailingZeros(low) : Long.SIZE + Long.numberOfTrailingZeros(high);
    }
}
