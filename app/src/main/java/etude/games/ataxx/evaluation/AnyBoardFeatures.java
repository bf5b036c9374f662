package etude.games.ataxx.evaluation;

import etude.games.ataxx.board.AtaxxBoard;
import etude.games.ataxx.board.Grid;
import etude.search.Model;

/**
 * What the model sees of a board of any size, with any obstacles: every strip of two by four, the pattern around each empty square, the most
 * that either side could gain with a move, the {@link TerritoryFeatures}, and how an {@link ExchangeFeatures} would go.
 */
final class AnyBoardFeatures implements PositionFeatures {
    private static final int PATTERNS = Neighbourhoods.RINGS * Neighbourhoods.REACHES;
    private static final int MOST_EMPTIES = 63;
    private static final int MOST_LEAD = 31;

    private static final int GAINS = GreedyPlayout.GAINS;

    private static final int STRIPS = PATTERNS;
    private static final int BEST_GAINS = STRIPS + Strips.COUNT;
    private static final int EMPTIES = BEST_GAINS + 3 * GAINS * GAINS;
    private static final int LEAD = EMPTIES + Stages.SIZES * (MOST_EMPTIES + 1);
    private static final int EXCHANGE = LEAD + 2 * MOST_LEAD + 1;
    private static final int HOLDINGS = EXCHANGE + ExchangeFeatures.FEATURES;
    private static final int FEATURES = HOLDINGS + TerritoryFeatures.FEATURES;

    static final Model.Inputs INPUTS = new Model.Inputs(FEATURES, Stages.COUNT, MoveRanking.FEATURES);

    private final AtaxxBoard board;
    private final Grid grid;
    private final Patterns patterns;
    private final Strips strips;
    private final ExchangeFeatures exchange;
    private final TerritoryFeatures holdings;
    private final int sizeClass;
    private final boolean usual;

    private final byte[] blocks = new byte[Strips.SCRATCH];

    AnyBoardFeatures(AtaxxBoard board, Patterns patterns, GreedyPlayout greed) {
        this.board = board;
        grid = board.grid();
        this.patterns = patterns;
        strips = Strips.of(grid);
        usual = grid.files() == UsualStrips.SIZE && grid.ranks() == UsualStrips.SIZE;
        exchange = new ExchangeFeatures(board, greed);
        holdings = new TerritoryFeatures(board);
        sizeClass = Stages.sizeOf(board);
    }

    @Override
    public int write(int[] features) {
        patterns.look();
        int size = usual
                ? UsualStrips.write(board.ownLow(), board.foeLow(), STRIPS, features)
                : strips.write(patterns.rows, blocks, STRIPS, features, 0);
        size = writeEmptySquares(features, size);
        int lead = board.lead();
        features[size] = EMPTIES + sizeClass * (MOST_EMPTIES + 1) + Math.min(MOST_EMPTIES, board.empties());
        features[size + 1] = LEAD + ExchangeFeatures.clamped(lead, MOST_LEAD);
        return exchange.write(EXCHANGE, features, holdings.write(HOLDINGS, features, size + 2));
    }

    /** Sums cannot tell which move is a side's best, so the two best gains of each are features of their own. */
    private int writeEmptySquares(int[] features, int start) {
        int size = start;
        long gains = 0;
        long repeatedGains = 0;
        for (int offset = 0; offset < grid.files() * grid.ranks(); offset += Long.SIZE) {
            for (long rest = offset == 0 ? board.emptyLow() : board.emptyHigh(); rest != 0; rest &= rest - 1) {
                int pattern = patterns.ofEmpty(offset + Long.numberOfTrailingZeros(rest));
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
}
