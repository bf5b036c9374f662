package etude.games.ataxx.evaluation;

import static etude.games.ataxx.evaluation.GreedyPlayout.GAINS;

import etude.games.ataxx.board.AtaxxBoard;
import etude.games.ataxx.board.Grid;
import etude.search.Model;

/**
 * What the model sees of the 7x7 board without obstacles: 18 overlapping blocks of three by two squares, each with a
 * table of its own for its place. It sees them in each of the eight rotations and reflections, so one table learns from
 * all, and images of a position get the same estimate. A few counts, which sums of blocks cannot give, count in every view.
 */
final class OpenBoardFeatures implements PositionFeatures {
    private static final int SIZE = 7;
    private static final int VIEWS = 8;

    /** Blocks begin on the first, third and fifth square of a line, and span it and the next line. */
    private static final int BLOCKS_ACROSS = 3;

    private static final int BLOCKS = BLOCKS_ACROSS * (SIZE - 1);
    private static final int TRIPLES = 27;
    private static final int CONTENTS = TRIPLES * TRIPLES;

    private static final int MOST_LEAD = 30;
    private static final int MOST_EMPTIES = 47;
    private static final int BY_LEAD = (2 * MOST_LEAD + 1) * (MOST_EMPTIES + 1);

    private static final int LEADS = BLOCKS * CONTENTS;
    private static final int BEST_GAINS = LEADS + BY_LEAD;
    private static final int LEADS_AFTER_GAIN = BEST_GAINS + GAINS * GAINS;
    private static final int SAFE_LEADS = LEADS_AFTER_GAIN + BY_LEAD;
    private static final int FEATURES = SAFE_LEADS + BY_LEAD;

    private static final int COUNTS = 4;

    static final Model.Inputs INPUTS = new Model.Inputs(FEATURES, VIEWS, BLOCKS, Stages.COUNT, MoveRanking.FEATURES);

    private static final int FIELD_BITS = 10;
    private static final int FIELD_MASK = (1 << FIELD_BITS) - 1;

    /** By a line's bits: its three triples in base 3, a field each, and then those of the line reversed. */
    private static final long[] TRIPLES_OF_LINE = new long[1 << SIZE];

    private static final long FIRST_FILE = 0x0408_1020_4081L;

    /** Multiplying a file by this puts its seven squares side by side, from {@link #GATHERED_AT} on. */
    private static final long GATHER = 0x10_4104_1041L;

    private static final int GATHERED_AT = 36;

    static {
        for (int line = 0; line < TRIPLES_OF_LINE.length; line++) {
            int reversed = Integer.reverse(line) >>> (Integer.SIZE - SIZE);
            for (int block = 0; block < BLOCKS_ACROSS; block++) {
                TRIPLES_OF_LINE[line] |= triple(line >> (2 * block)) << (FIELD_BITS * block);
                TRIPLES_OF_LINE[line] |= triple(reversed >> (2 * block)) << (FIELD_BITS * (BLOCKS_ACROSS + block));
            }
        }
    }

    private final AtaxxBoard board;
    private final NarrowGreedyPlayout greed;

    OpenBoardFeatures(AtaxxBoard board) {
        this.board = board;
        greed = new NarrowGreedyPlayout(board);
    }

    static boolean fit(AtaxxBoard board) {
        Grid grid = board.grid();
        return grid.files() == SIZE && grid.ranks() == SIZE && board.openLow() == grid.allLow();
    }

    private static long triple(int bits) {
        return (bits & 1) + 3L * ((bits >> 1) & 1) + 9L * ((bits >> 2) & 1);
    }

    @Override
    public int write(int[] features) {
        long own = board.ownLow();
        long foe = board.foeLow();
        long lastRank = triples(own, foe);
        long lastFile = triples(file(own, 0), file(foe, 0));
        for (int line = 1; line < SIZE; line++) {
            long rank = triples(own >>> (SIZE * line), foe >>> (SIZE * line));
            long file = triples(file(own, line), file(foe, line));
            writeBlocks(features, 0, line - 1, TRIPLES * lastRank + rank);
            writeBlocks(features, 2, SIZE - 1 - line, TRIPLES * rank + lastRank);
            writeBlocks(features, 4, line - 1, TRIPLES * lastFile + file);
            writeBlocks(features, 6, SIZE - 1 - line, TRIPLES * file + lastFile);
            lastRank = rank;
            lastFile = file;
        }
        writeCounts(features, own, foe);
        return VIEWS * BLOCKS + COUNTS;
    }

    private static long file(long squares, int file) {
        return (((squares >>> file) & FIRST_FILE) * GATHER) >>> GATHERED_AT;
    }

    private static long triples(long own, long foe) {
        int mask = TRIPLES_OF_LINE.length - 1;
        return TRIPLES_OF_LINE[(int) own & mask] + 2 * TRIPLES_OF_LINE[(int) foe & mask];
    }

    /** Writes one row of blocks for a view, and for the next view, which is its mirror image. */
    private static void writeBlocks(int[] features, int view, int row, long contents) {
        int at = view * BLOCKS + row * BLOCKS_ACROSS;
        int table = row * BLOCKS_ACROSS * CONTENTS;
        features[at] = table + field(contents, 0);
        features[at + 1] = table + CONTENTS + field(contents, 1);
        features[at + 2] = table + 2 * CONTENTS + field(contents, 2);
        features[at + BLOCKS] = table + field(contents, 3);
        features[at + BLOCKS + 1] = table + CONTENTS + field(contents, 4);
        features[at + BLOCKS + 2] = table + 2 * CONTENTS + field(contents, 5);
    }

    private static int field(long contents, int index) {
        return (int) (contents >>> (FIELD_BITS * index)) & FIELD_MASK;
    }

    private void writeCounts(int[] features, long own, long foe) {
        long empty = board.emptyLow();
        long safe = ~board.grid().growLow(empty, 0);
        int empties = Math.min(MOST_EMPTIES, Long.bitCount(empty));
        int lead = Long.bitCount(own) - Long.bitCount(foe);
        int ownGain = greed.bestGain(own, foe);
        int at = VIEWS * BLOCKS;
        features[at] = LEADS + byLead(lead, empties);
        features[at + 1] = BEST_GAINS + ownGain * GAINS + greed.bestGain(foe, own);
        features[at + 2] = LEADS_AFTER_GAIN + byLead(lead + ExchangeFeatures.leadGained(ownGain), empties);
        features[at + 3] = SAFE_LEADS + byLead(Long.bitCount(own & safe) - Long.bitCount(foe & safe), empties);
    }

    private static int byLead(int lead, int empties) {
        return empties * (2 * MOST_LEAD + 1) + ExchangeFeatures.clamped(lead, MOST_LEAD);
    }
}
