package etude.games.ataxx.evaluation;

import etude.game.MoveCode;
import etude.games.ataxx.board.AtaxxBoard;
import etude.games.ataxx.board.Grid;

/**
 * {@link GreedyPlayout} on a board that fits in one word. It counts the neighbours of all squares together, with a word for each
 * binary digit, and narrows a set of squares digit by digit to those with the most or the fewest.
 */
final class NarrowGreedyPlayout implements GreedyPlayout {
    private final AtaxxBoard board;
    private final Grid grid;

    NarrowGreedyPlayout(AtaxxBoard board) {
        this.board = board;
        this.grid = board.grid();
    }

    @Override
    public int gains(int moves) {
        return play(board.ownLow(), board.foeLow(), moves);
    }

    @Override
    public int gainsAfter(int move, int replies) {
        int to = MoveCode.to(move);
        long turned = grid.nearLow(to) & board.foeLow();
        return play(
                board.foeLow() ^ turned, (board.ownLow() & ~(1L << MoveCode.from(move))) | 1L << to | turned, replies);
    }

    /** The most that a side could gain with one move, if it were to move. */
    int bestGain(long own, long foe) {
        return play(own, foe, 1);
    }

    private int play(long first, long second, int moves) {
        long own = first;
        long foe = second;
        int gains = 0;
        for (int shift = 0; ; shift += GAIN_BITS) {
            long near = grow(own);
            long targets = prefer(byNeighbours(grow(near) & board.openLow() & ~(own | foe), foe, 0), near);
            long turned = 0;
            int to = Long.numberOfTrailingZeros(targets);
            long clone = near >>> to & 1;
            if (targets != 0) {
                turned = grid.nearLow(to) & foe;
                gains |= (2 * Long.bitCount(turned) + 1 + (int) clone) << shift;
            }
            if (shift == GAIN_BITS * (moves - 1)) {
                return gains;
            }
            long origins = clone != 0 || targets == 0 ? 0 : byNeighbours(grid.farLow(to) & own, own, -1);
            long moved = own ^ Long.lowestOneBit(origins) ^ Long.lowestOneBit(targets) ^ turned;
            own = foe ^ turned;
            foe = moved;
        }
    }

    private long grow(long squares) {
        long row = (squares | grid.westOf(squares) | grid.eastOf(squares)) & grid.allLow();
        return row | row << grid.files() | row >>> grid.files();
    }

    /** Those of the squares with the most of the pieces on and around them, or if {@code fewest} is -1 the fewest. */
    private long byNeighbours(long squares, long pieces, long fewest) {
        long west = grid.westOf(pieces);
        long east = grid.eastOf(pieces);
        long rowOnes = west ^ pieces ^ east;
        long rowTwos = majority(west, pieces, east);
        int up = grid.files();
        long ones = rowOnes << up ^ rowOnes ^ rowOnes >>> up;
        long carriedTwos = majority(rowOnes << up, rowOnes, rowOnes >>> up);
        long summedTwos = rowTwos << up ^ rowTwos ^ rowTwos >>> up;
        long summedFours = majority(rowTwos << up, rowTwos, rowTwos >>> up);
        long carriedFours = carriedTwos & summedTwos;
        long best = prefer(squares, (summedFours & carriedFours) ^ fewest);
        best = prefer(best, summedFours ^ carriedFours ^ fewest);
        best = prefer(best, summedTwos ^ carriedTwos ^ fewest);
        return prefer(best, ones ^ fewest);
    }

    private static long majority(long a, long b, long c) {
        return (a & b) | (c & (a ^ b));
    }

    /** Those of the squares that are wanted, or all of them if none is. Arithmetic, since a branch would be a coin toss. */
    private static long prefer(long squares, long wanted) {
        long both = squares & wanted;
        return both | (squares & ~((both | -both) >> 63));
    }
}
