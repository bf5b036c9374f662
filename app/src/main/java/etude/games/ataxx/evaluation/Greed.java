package etude.games.ataxx.evaluation;

import etude.game.MoveCode;
import etude.games.ataxx.board.AtaxxBoard;
import etude.games.ataxx.board.Grid;

/** Finds the move that gains the most at once, without listing the others. */
final class Greed {
    /** No move, or a jump or a clone that turns 0 to 8: twice the pieces turned, plus 1 for a jump or 2 for a clone. */
    static final int GAINS = 19;

    private final AtaxxBoard board;
    private final Grid grid;
    private int target;

    Greed(AtaxxBoard board) {
        this.board = board;
        this.grid = board.grid();
    }

    /** The move is no pass. */
    int gainOf(int move) {
        return 2 * board.turnedAt(MoveCode.to(move)) + (MoveCode.from(move) == MoveCode.to(move) ? 2 : 1);
    }

    /** The most that the side to move can gain. */
    int bestGain() {
        return grid.wide() ? bestGainBySquare() : bestGainAtOnce();
    }

    /** Counts the foe's neighbours of all squares together, with a word for each binary digit. */
    private int bestGainAtOnce() {
        long foe = board.foeLow();
        long west = grid.westOf(foe);
        long east = grid.eastOf(foe);
        long rowOnes = west ^ foe ^ east;
        long rowTwos = majority(west, foe, east);
        int up = grid.files();
        long ones = rowOnes << up ^ rowOnes ^ rowOnes >>> up;
        long carriedTwos = majority(rowOnes << up, rowOnes, rowOnes >>> up);
        long summedTwos = rowTwos << up ^ rowTwos ^ rowTwos >>> up;
        long summedFours = majority(rowTwos << up, rowTwos, rowTwos >>> up);
        long carriedFours = carriedTwos & summedTwos;

        long near = grid.growLow(board.ownLow(), 0);
        long reached = grid.growLow(near, 0) & board.emptyLow();
        long best = prefer(reached, summedFours & carriedFours);
        best = prefer(best, summedFours ^ carriedFours);
        best = prefer(best, summedTwos ^ carriedTwos);
        best = prefer(prefer(best, ones), near);
        target = Long.numberOfTrailingZeros(best);
        return best == 0 ? 0 : 2 * Long.bitCount(grid.nearLow(target) & foe) + 1 + (int) (near >>> target & 1);
    }

    private static long majority(long a, long b, long c) {
        return (a & b) | (c & (a ^ b));
    }

    /** Those of the squares that are wanted, or all of them if none is. Arithmetic, since a branch would be a coin toss. */
    private static long prefer(long squares, long wanted) {
        long both = squares & wanted;
        return both | (squares & ~((both | -both) >> 63));
    }

    private int bestGainBySquare() {
        long nearLow = grid.growLow(board.ownLow(), board.ownHigh());
        long nearHigh = grid.growHigh(board.ownLow(), board.ownHigh());
        int best = 0;
        for (int offset = 0; offset <= Long.SIZE; offset += Long.SIZE) {
            long near = offset == 0 ? nearLow : nearHigh;
            long reached = offset == 0
                    ? grid.growLow(nearLow, nearHigh) & board.emptyLow()
                    : grid.growHigh(nearLow, nearHigh) & board.emptyHigh();
            for (; reached != 0; reached &= reached - 1) {
                int to = offset + Long.numberOfTrailingZeros(reached);
                int gain = 2 * board.turnedAt(to) + 1 + (int) (near >>> to & 1);
                best = Math.max(best, gain << 8 | (255 - to));
            }
        }
        target = 255 - (best & 255);
        return best >>> 8;
    }

    /** The move for the gain that {@link #bestGain} just gave. A jump leaves the hole with the fewest pieces around it. */
    int move(int gain) {
        if (gain % 2 == 0) {
            return gain == 0 ? MoveCode.PASS : MoveCode.of(target, target);
        }
        int origin = Math.min(
                loneliest(grid.farLow(target) & board.ownLow(), 0),
                loneliest(grid.farHigh(target) & board.ownHigh(), Long.SIZE));
        return MoveCode.of(origin & 255, target);
    }

    /** The least number of own neighbours, times 256, plus the square that has it. */
    private int loneliest(long pieces, int offset) {
        int least = Integer.MAX_VALUE;
        for (long rest = pieces; rest != 0; rest &= rest - 1) {
            int from = offset + Long.numberOfTrailingZeros(rest);
            least = Math.min(least, board.ownNeighbours(from) << 8 | from);
        }
        return least;
    }
}
