package etude.games.ataxx.evaluation;

import etude.game.MoveCode;
import etude.games.ataxx.board.AtaxxBoard;
import etude.games.ataxx.board.Grid;

/** {@link GreedyPlayout} on a board of any size, square by square. */
final class WideGreedyPlayout implements GreedyPlayout {
    private final AtaxxBoard position;
    private final AtaxxBoard board;
    private final Grid grid;
    private int target;

    WideGreedyPlayout(AtaxxBoard position) {
        this.position = position;
        board = new AtaxxBoard(position);
        grid = position.grid();
    }

    @Override
    public int gains(int moves) {
        board.copyPosition(position);
        return play(moves);
    }

    @Override
    public int gainsAfter(int move, int replies) {
        board.copyPosition(position);
        board.makeForGood(move);
        return play(replies);
    }

    private int play(int moves) {
        int gain = bestGain();
        int gains = gain;
        for (int i = 1; i < moves; i++) {
            board.makeForGood(move(gain));
            gain = bestGain();
            gains |= gain << (GAIN_BITS * i);
        }
        return gains;
    }

    private int bestGain() {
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

    /** The move for the gain that {@link #bestGain} just gave. */
    private int move(int gain) {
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
