package etude.games.tzaar.evaluation;

import static etude.games.tzaar.board.TzaarBoard.KINDS;

import etude.games.tzaar.board.Points;
import etude.games.tzaar.board.TzaarBoard;

/**
 * What a layout is worth to White, on the scale of {@link etude.search.Score}. A full one is a sum over its pieces, of a
 * weight for each one's place and of weights for its neighbours. An unfinished one is worth the exact mean of all its
 * completions. The weights are a regression on self-play, as {@code PlacementBenchmark} makes it.
 */
public final class LayoutScore {
    /** Rings 1 to 3, the edge and the corners. */
    public static final int PLACES = StackEncoding.PLACES;

    /** White opens with a single capture, and so is behind in an average layout. */
    private static final double EVEN_LAYOUT = -83;

    /** For its owner: White's three types, and then Black's. */
    private static final double[][] BY_TOP_AND_PLACE = {
        {0.7, -0.3, -1.5, -0.1, 1.2},
        {-0.9, -1.6, -1.3, 1.2, 2.5},
        {-0.9, -2.6, -2.3, 1.4, 4.4},
        {2.9, -0.1, -2.5, -0.7, 0.4},
        {-2.0, -1.7, -0.7, 1.2, 3.2},
        {-2.0, -2.7, -1.8, 2.0, 4.6}
    };

    /** For the owner of a piece that has none beside it, and one. */
    private static final double[] FEW_FRIENDS = {-3.8, -1.0};

    private static final double[] FEW_ENEMIES = {3.4, 1.5};

    private static final int MOST_NEIGHBOURS = 6;
    private static final long[] POINTS_BY_PLACE = new long[PLACES];

    /** By the pieces in both boxes, one side's among them and the number drawn: the chances of none of that side's, and of one. */
    private static final double[][][][] DRAWS = new double[Points.COUNT + 1][Points.COUNT / 2 + 1][][];

    static {
        for (int point = 0; point < Points.COUNT; point++) {
            POINTS_BY_PLACE[placeOf(point)] |= 1L << point;
        }
        for (int all = 0; all < DRAWS.length; all++) {
            for (int own = 0; own <= Math.min(all, Points.COUNT / 2); own++) {
                DRAWS[all][own] = draws(all, own);
            }
        }
    }

    private LayoutScore() {}

    private static double[][] draws(int all, int own) {
        double[][] chances = new double[MOST_NEIGHBOURS + 1][2];
        chances[0][0] = 1;
        for (int drawn = 0; drawn < Math.min(all, MOST_NEIGHBOURS); drawn++) {
            double left = all - drawn;
            double[] before = chances[drawn];
            chances[drawn + 1][0] = before[0] * (left - own) / left;
            chances[drawn + 1][1] = before[1] * (left - own + 1) / left + before[0] * own / left;
        }
        return chances;
    }

    public static int placeOf(int point) {
        return StackEncoding.place(point);
    }

    /** Here and below, the board is being laid out, or its last piece has just been placed. */
    public static double of(TzaarBoard board) {
        return EVEN_LAYOUT + ofPlaces(board) + ofNeighbours(board, Points.EVERY_POINT);
    }

    /** The part that comes from which types stand on which places. */
    public static double ofPlaces(TzaarBoard board) {
        int waiting = Math.max(1, inBox(board, 0) + inBox(board, 1));
        double sum = 0;
        for (int top = 0; top < 2 * KINDS; top++) {
            double share = (double) board.inBox(top / KINDS, top % KINDS) / waiting;
            for (int place = 0; place < PLACES; place++) {
                double pieces = Long.bitCount(POINTS_BY_PLACE[place] & board.byTop(top))
                        + share * Long.bitCount(POINTS_BY_PLACE[place] & ~board.occupied());
                sum += (top < KINDS ? pieces : -pieces) * BY_TOP_AND_PLACE[top][place];
            }
        }
        return sum;
    }

    /** The part that comes from the neighbours of the pieces that stand, or will stand, on these points. */
    public static double ofNeighbours(TzaarBoard board, long points) {
        return ofNeighbours(board, points, 0) - ofNeighbours(board, points, 1);
    }

    private static double ofNeighbours(TzaarBoard board, long points, int side) {
        int own = inBox(board, side);
        int theirs = inBox(board, side ^ 1);
        double placed = sumOver(board, points & board.bySide(side), side, own, theirs);
        return own == 0
                ? placed
                : placed + sumOver(board, points & ~board.occupied(), side, own - 1, theirs) * own / (own + theirs);
    }

    /** For a piece of the side on each point in turn, with so many of each side's left for the other points. */
    private static double sumOver(TzaarBoard board, long points, int side, int own, int theirs) {
        double[][] friends = DRAWS[own + theirs][own];
        double[][] enemies = DRAWS[own + theirs][theirs];
        double sum = 0;
        for (long rest = points; rest != 0; rest &= rest - 1) {
            long around = board.visible(Long.numberOfTrailingZeros(rest));
            int open = Long.bitCount(around & ~board.occupied());
            sum += mean(FEW_FRIENDS, Long.bitCount(around & board.bySide(side)), friends[open])
                    + mean(FEW_ENEMIES, Long.bitCount(around & board.bySide(side ^ 1)), enemies[open]);
        }
        return sum;
    }

    private static double mean(double[] weights, int present, double[] chancesOfMore) {
        return switch (present) {
            case 0 -> weights[0] * chancesOfMore[0] + weights[1] * chancesOfMore[1];
            case 1 -> weights[1] * chancesOfMore[0];
            default -> 0;
        };
    }

    private static int inBox(TzaarBoard board, int side) {
        return board.inBox(side, 0) + board.inBox(side, 1) + board.inBox(side, 2);
    }
}
