package etude.ataxx;

import etude.game.MoveCode;
import etude.search.Model;

/** What the model sees of an Ataxx position: the pattern around every square, and a few counts. */
final class AtaxxFeatures {
    private static final int PATTERNS = Neighbourhoods.RINGS * Neighbourhoods.CENTRES;

    private static final int EMPTIES = PATTERNS;

    private static final int MOST_EMPTIES = 63;
    private static final int MOST_LEAD = 31;
    private static final int LEAD = EMPTIES + 3 * (MOST_EMPTIES + 1);
    private static final int FEATURES = LEAD + 2 * MOST_LEAD + 1;

    /** Finer towards the end, where one square changes much. */
    private static final int[] STAGE_BY_EMPTIES = {0, 0, 1, 2, 3, 4, 4, 5, 5, 6, 6, 6, 7, 7, 7, 7};

    private static final int STAGES = 12;

    /** Move features: a target's pattern for a clone or a jump, an origin's pattern, and the stage's own bias. */
    private static final int ORIGINS = 2 * PATTERNS;

    private static final int GAINS = ORIGINS + 2 * PATTERNS;

    static final Model.Shape SHAPE = new Model.Shape(FEATURES, 3 * STAGES, GAINS + 3 * STAGES * 18);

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
    private final int rankMask;

    /** For each rank and the one past the last, its obstacles and the edges beside it, as in a window. */
    private final int[] blocked;

    AtaxxFeatures(AtaxxBoard board) {
        this.board = board;
        grid = board.grid;
        int squares = grid.files * grid.ranks;
        sizeClass = squares < 40 ? 0 : squares < 60 ? 1 : 2;
        rankMask = (1 << grid.files) - 1;
        blocked = new int[grid.ranks + 1];
        for (int rank = 0; rank < grid.ranks; rank++) {
            blocked[rank] = ~((3 * spread(board.openLow, board.openHigh, rank)) << 2);
        }
        blocked[grid.ranks] = -1;
    }

    /** Writes each square's pattern at the square's own index, and then the counts. */
    int write(int[] features) {
        int size = writePatterns(features);
        int lead = board.count(board.side) - board.count(board.side ^ 1);
        features[size] = EMPTIES + sizeClass * (MOST_EMPTIES + 1) + Math.min(MOST_EMPTIES, empties());
        features[size + 1] = LEAD + MOST_LEAD + Math.max(-MOST_LEAD, Math.min(MOST_LEAD, lead));
        return size + 2;
    }

    int writePatterns(int[] patterns) {
        long nearLow = grid.growLow(board.ownLow, board.ownHigh);
        long nearHigh = grid.growHigh(board.ownLow, board.ownHigh);
        long ownLow = grid.growLow(nearLow, nearHigh) & board.emptyLow();
        long ownHigh = grid.growHigh(nearLow, nearHigh) & board.emptyHigh();
        nearLow = grid.growLow(board.foeLow, board.foeHigh);
        nearHigh = grid.growHigh(board.foeLow, board.foeHigh);
        long foeLow = grid.growLow(nearLow, nearHigh) & board.emptyLow();
        long foeHigh = grid.growHigh(nearLow, nearHigh) & board.emptyHigh();
        int square = 0;
        long below = -1;
        long middle = row(0);
        for (int rank = 0; rank < grid.ranks; rank++) {
            long above = rank + 1 < grid.ranks ? row(rank + 1) : -1;
            int reach = spread(ownLow, ownHigh, rank) | spread(foeLow, foeHigh, rank) << 1;
            long first = below;
            long second = middle << 6;
            long third = above << 12;
            // Not a counted loop, which the compiler would wrap in more set-up than so few rounds repay.
            for (int rest = rankMask; rest != 0; rest >>>= 1) {
                int window = (int) ((first & 0x3f) | (second & 0xfc0) | (third & 0x3f000));
                patterns[square++] = Neighbourhoods.of(window) + (reach & 3);
                first >>= 2;
                second >>= 2;
                third >>= 2;
                reach >>= 2;
            }
            below = middle;
            middle = above;
        }
        return square;
    }

    private int row(int rank) {
        int pieces = spread(board.ownLow, board.ownHigh, rank) | spread(board.foeLow, board.foeHigh, rank) << 1;
        return pieces << 2 | blocked[rank];
    }

    private int spread(long low, long high, int rank) {
        int shift = rank * grid.files;
        long bits =
                !grid.wide ? low >>> shift : shift >= Long.SIZE ? high >>> shift : low >>> shift | high << 1 << ~shift;
        return SPREAD[(int) bits & rankMask];
    }

    private int empties() {
        return Long.bitCount(board.emptyLow()) + Long.bitCount(board.emptyHigh());
    }

    int stage() {
        int empties = empties();
        int stage = empties < STAGE_BY_EMPTIES.length ? STAGE_BY_EMPTIES[empties] : 6 + empties / 8;
        return sizeClass * STAGES + Math.min(STAGES - 1, stage);
    }

    static int target(int pattern, boolean jump) {
        return jump ? PATTERNS + pattern : pattern;
    }

    /** What leaving a square costs depends on whether the foe can move into it. */
    int origin(int pattern, int square) {
        long reach = ((grid.nearLow[square] | grid.farLow[square]) & board.foeLow)
                | ((grid.nearHigh[square] | grid.farHigh[square]) & board.foeHigh);
        return ORIGINS + pattern + (reach != 0 ? PATTERNS : 0);
    }

    int gain(int stage, int target, boolean jump) {
        return GAINS + 18 * stage + 2 * board.turnedAt(target) + (jump ? 1 : 0);
    }

    int writeMove(int move, int[] patterns, int[] features) {
        if (move == MoveCode.PASS) {
            return 0;
        }
        int from = MoveCode.from(move);
        int to = MoveCode.to(move);
        features[0] = target(patterns[to], from != to);
        features[1] = gain(stage(), to, from != to);
        features[2] = origin(patterns[from], from);
        return from == to ? 2 : 3;
    }
}
