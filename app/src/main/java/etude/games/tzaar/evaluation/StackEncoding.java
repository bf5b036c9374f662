package etude.games.tzaar.evaluation;

import static etude.games.tzaar.board.TzaarBoard.KINDS;

import etude.games.tzaar.board.Points;
import etude.games.tzaar.board.TzaarBoard;

/**
 * Numbers a stack for the model's input. The types differ only in how many are left, so a stack is described by
 * the scarcity of its type, its height among its rivals, its place, and whether it can be captured.
 */
final class StackEncoding {
    static final int SCARCITIES = 7;
    private static final int[] SCARCITY_BY_COUNT = {0, 0, 1, 2, 3, 4, 4, 5, 5, 5, 6};

    /** Heights 1, 2, 3 and more, each with none, one, or more enemy stacks as tall. */
    static final int STATURES = 12;

    /** A stack's scarcity and stature, and whether it can be captured. */
    static final int PROFILES = SCARCITIES * STATURES * 2;

    /** Rings 1 to 3, the edge and the corners. */
    static final int PLACES = 5;

    private static final byte[] PLACE_OF = new byte[Long.SIZE];

    static {
        for (int point = 0; point < Points.COUNT; point++) {
            boolean corner = Long.bitCount(Points.visibleFrom(point, Points.EVERY_POINT)) == 3;
            PLACE_OF[point] = (byte) (corner ? PLACES - 1 : Points.ring(point) - 1);
        }
    }

    private final TzaarBoard board;
    private final int[] scarcities = new int[2 * KINDS];

    StackEncoding(TzaarBoard board) {
        this.board = board;
    }

    static int place(int point) {
        return PLACE_OF[point];
    }

    /** Must come first in each position. */
    void countTypes() {
        for (int top = 0; top < scarcities.length; top++) {
            scarcities[top] = SCARCITY_BY_COUNT[Math.min(10, Long.bitCount(board.byTop(top)))];
        }
    }

    /** @param rivals the enemy stacks that are at least as tall */
    int profile(int point, int scarcity, int height, long rivals) {
        return (scarcity * STATURES + stature(height, rivals)) * 2 + any(board.visible(point) & rivals);
    }

    /** @param rivals the enemy stacks that are at least as tall */
    static int stature(int height, long rivals) {
        return Math.min(3, height - 1) * 3 + Math.min(2, Long.bitCount(rivals));
    }

    int scarcity(int top) {
        return scarcities[top];
    }

    /** Of a side's types among some stacks; the least scarce if there is none. */
    int scarcestOf(long stacks, int side) {
        int scarcest = SCARCITIES - 1;
        for (int kind = 0; kind < KINDS; kind++) {
            int top = KINDS * side + kind;
            scarcest = Math.min(scarcest, scarcities[top] + SCARCITIES * (1 - any(stacks & board.byTop(top))));
        }
        return scarcest;
    }

    int tallest(long stacks) {
        int height = tallestUpToThree(stacks);
        while ((board.above(height) & stacks) != 0) {
            height++;
        }
        return height;
    }

    /** With no loop, whose end the processor would often guess wrong. */
    int tallestUpToThree(long stacks) {
        return any(stacks) + any(stacks & board.above(1)) + any(stacks & board.above(2));
    }

    /** 1 if a set has any point, and otherwise 0. */
    static int any(long points) {
        return (int) (-points >>> (Long.SIZE - 1));
    }
}
