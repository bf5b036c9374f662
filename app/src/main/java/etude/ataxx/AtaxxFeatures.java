package etude.ataxx;

import etude.game.MoveCode;
import etude.search.Model;

/**
 * What the model sees of an Ataxx position: every strip of two by four, the pattern around each empty square, the most
 * that either side could gain with a move, and a few counts.
 */
final class AtaxxFeatures {
    private static final int PATTERNS = Neighbourhoods.RINGS * Neighbourhoods.CENTRES;
    private static final int MOST_EMPTIES = 63;
    private static final int MOST_LEAD = 31;

    /** No move, or a jump or a clone that turns 0 to 8. */
    private static final int GAINS = 19;

    private static final int STRIPS = PATTERNS;
    private static final int BEST_GAINS = STRIPS + Strips.COUNT;
    private static final int EMPTIES = BEST_GAINS + 3 * GAINS * GAINS;
    private static final int LEAD = EMPTIES + 3 * (MOST_EMPTIES + 1);
    private static final int FEATURES = LEAD + 2 * MOST_LEAD + 1;

    /** Finer towards the end, where one square changes much. */
    private static final int[] STAGE_BY_EMPTIES = {0, 0, 1, 2, 3, 4, 4, 5, 5, 6, 6, 6, 7, 7, 7, 7};

    private static final int STAGES = 12;

    /** Move features: a target's pattern for a clone or a jump, an origin's pattern, and the gain at this stage. */
    private static final int ORIGINS = 2 * PATTERNS;

    private static final int MOVE_GAINS = ORIGINS + 2 * PATTERNS;

    /** What turns a clone's {@link #target} and {@link #gain} into a jump's. */
    static final int JUMP_TARGET = PATTERNS;

    static final int JUMP_GAIN = -1;

    static final Model.Shape SHAPE = new Model.Shape(FEATURES, 3 * STAGES, MOVE_GAINS + 3 * STAGES * GAINS);

    /** A rank's bits, moved apart to make room for two a square. */
    private static final int[] SPREAD = new int[1 << Ataxx.MAX_SIZE];

    static {
        for (int bits = 1; bits < SPREAD.length; bits++) {
            SPREAD[bits] = SPREAD[bits >>> 1] << 2 | (bits & 1);
        }
    }

    private final AtaxxBoard board;
    private final Grid grid;
    private final int sizeClass;

    /** Two bits a square as in {@link Neighbourhoods}, with a blocked rank and file on every side of the board. */
    private final int[] rows;

    /** The same, of the obstacles alone. */
    private final int[] blocked;

    private final int[] blocks = new int[256];

    AtaxxFeatures(AtaxxBoard board) {
        this.board = board;
        grid = board.grid;
        int squares = grid.files * grid.ranks;
        sizeClass = squares < 40 ? 0 : squares < 60 ? 1 : 2;
        blocked = new int[grid.ranks + 2];
        for (int row = 0; row < blocked.length; row++) {
            boolean onBoard = row > 0 && row <= grid.ranks;
            blocked[row] = ~(onBoard ? 12 * spread(board.openLow, board.openHigh, row - 1) : 0);
        }
        rows = blocked.clone();
    }

    /** Must come before {@link #target} and {@link #origin} in each position. */
    void look() {
        for (int rank = 0; rank < grid.ranks; rank++) {
            int pieces = spread(board.ownLow, board.ownHigh, rank) | spread(board.foeLow, board.foeHigh, rank) << 1;
            rows[rank + 1] = pieces << 2 | blocked[rank + 1];
        }
    }

    private int spread(long low, long high, int rank) {
        int shift = rank * grid.files;
        long bits =
                !grid.wide ? low >>> shift : shift >= Long.SIZE ? high >>> shift : low >>> shift | high << 1 << ~shift;
        return SPREAD[(int) bits & ((1 << grid.files) - 1)];
    }

    int write(int[] features) {
        look();
        int size = writeEmptySquares(features, grid.strips.write(rows, blocks, STRIPS, features, 0));
        int lead = board.count(board.side) - board.count(board.side ^ 1);
        features[size] = EMPTIES + sizeClass * (MOST_EMPTIES + 1) + Math.min(MOST_EMPTIES, empties());
        features[size + 1] = LEAD + MOST_LEAD + Math.max(-MOST_LEAD, Math.min(MOST_LEAD, lead));
        return size + 2;
    }

    /** Sums cannot tell which move is a side's best, so the two best gains of each are features of their own. */
    private int writeEmptySquares(int[] features, int start) {
        int size = start;
        long gains = 0;
        long repeatedGains = 0;
        for (int offset = 0; offset < grid.files * grid.ranks; offset += Long.SIZE) {
            for (long rest = offset == 0 ? board.emptyLow() : board.emptyHigh(); rest != 0; rest &= rest - 1) {
                int pattern = target(offset + Long.numberOfTrailingZeros(rest));
                long gain = Neighbourhoods.gains(pattern);
                repeatedGains |= gains & gain;
                gains |= gain;
                features[size++] = pattern;
            }
        }
        int own = highest((int) gains);
        int foe = highest((int) (gains >>> Integer.SIZE));
        long others = (gains & ~(1L << own | 1L << (Integer.SIZE + foe))) | repeatedGains;
        features[size] = BEST_GAINS + own * GAINS + foe;
        features[size + 1] = BEST_GAINS + (GAINS + own) * GAINS + highest((int) others);
        features[size + 2] = BEST_GAINS + (2 * GAINS + foe) * GAINS + highest((int) (others >>> Integer.SIZE));
        return size + 3;
    }

    private static int highest(int bits) {
        return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(bits | 1);
    }

    private int pattern(int square) {
        int place = grid.places[square];
        int row = place >>> 5;
        return Neighbourhoods.of(
                ((rows[row] >>> place) & 63) | ((rows[row + 1] >>> place) & 63) << 6 | (rows[row + 2] >>> place) << 12);
    }

    /** An empty square's pattern, which is also the feature of a clone to it. */
    int target(int square) {
        return pattern(square)
                + reaches(board.ownLow, board.ownHigh, square)
                + 2 * reaches(board.foeLow, board.foeHigh, square);
    }

    /** 1 if one of the pieces is within two squares, else 0. */
    private int reaches(long low, long high, int square) {
        long pieces = (grid.nearLow[square] | grid.farLow[square]) & low;
        if (grid.wide) {
            pieces |= (grid.nearHigh[square] | grid.farHigh[square]) & high;
        }
        return (int) ((pieces | -pieces) >>> 63);
    }

    private int empties() {
        return Long.bitCount(board.emptyLow()) + Long.bitCount(board.emptyHigh());
    }

    int stage() {
        int empties = empties();
        int stage = empties < STAGE_BY_EMPTIES.length ? STAGE_BY_EMPTIES[empties] : 6 + empties / 8;
        return sizeClass * STAGES + Math.min(STAGES - 1, stage);
    }

    /** What leaving a square costs depends on whether the foe can move into it. */
    int origin(int square) {
        return ORIGINS + pattern(square) + PATTERNS * reaches(board.foeLow, board.foeHigh, square);
    }

    int gain(int stage, int target) {
        return MOVE_GAINS + GAINS * stage + 2 * board.turnedAt(target) + 2;
    }

    int writeMove(int move, int[] features) {
        if (move == MoveCode.PASS) {
            return 0;
        }
        int from = MoveCode.from(move);
        int to = MoveCode.to(move);
        features[0] = target(to) + (from == to ? 0 : JUMP_TARGET);
        features[1] = gain(stage(), to) + (from == to ? 0 : JUMP_GAIN);
        features[2] = origin(from);
        return from == to ? 2 : 3;
    }
}
