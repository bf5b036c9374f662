package etude.games.tzaar.evaluation;

import etude.game.MoveCode;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.board.Points;
import etude.games.tzaar.board.TzaarBoard;
import etude.search.Hashes;
import etude.search.Model;
import etude.search.PruningSettings;
import etude.search.RankedMove;
import etude.search.SearchBoard;
import java.util.List;

/** TZAAR as the solver sees it. */
public final class TzaarSearchBoard extends TzaarBoard implements SearchBoard {
    public static final Model.Inputs INPUTS = TzaarFeatures.INPUTS;
    public static final PruningSettings TUNING =
            new PruningSettings(40, 65, 200, 0, 130, 70, 0, 0, 90, 90, 220, 0, 50, 12);

    /** The search adds each move's record to its rank, which can bring one within the margin. */
    private static final int HISTORY_ALLOWANCE = 2 * RankedMove.PER_LOGIT;

    private static final int PLANES = 4;

    private final Model model;
    private final OneTurnWins finishes = new OneTurnWins(this);
    private final TzaarFeatures inputs = new TzaarFeatures(this, finishes);
    private final TzaarMoveFeatures moveInputs;
    private final int[] features = new int[MAX_FEATURES];
    private final int keyWords;

    /** Loaded on first use. */
    private static final class TzaarWeights {
        static final Model MODEL = Model.shipped(TzaarSearchBoard.class, "tzaar.net", INPUTS);
    }

    public static Model shippedModel() {
        return TzaarWeights.MODEL;
    }

    public TzaarSearchBoard(TzaarBoard position, Model model) {
        super(position);
        this.model = model;
        moveInputs = new TzaarMoveFeatures(this, model);
        int pieces = 0;
        for (int level = 0; above(level) != 0; level++) {
            pieces += Long.bitCount(above(level));
        }
        keyWords = PLANES + 1 + pieces / Long.SIZE;
    }

    @Override
    public long hash() {
        return Hashes.combine(state(), stacksHash());
    }

    @Override
    public long hashAfter(int move) {
        if (phase() == Phase.PLACE) {
            return SearchBoard.super.hashAfter(move);
        }
        long state = phase() == Phase.FIRST ? state(Phase.SECOND, side()) : state(Phase.FIRST, side() ^ 1);
        return Hashes.combine(state, move == MoveCode.PASS ? stacksHash() : stacksHashAfter(move));
    }

    private long state() {
        return state(phase(), side());
    }

    /** The side and the phase, in the bits that no point has. */
    @SuppressWarnings("EnumOrdinal") // The number never leaves the solver's tables.
    private static long state(Phase phase, int side) {
        return (long) (phase.ordinal() << 1 | side) << Points.COUNT;
    }

    @Override
    public boolean isLegal(int move) {
        int from = MoveCode.from(move);
        int to = MoveCode.to(move);
        if (move == MoveCode.PASS || to >= Points.COUNT) {
            return move == MoveCode.PASS && phase() == Phase.SECOND;
        }
        if (phase() == Phase.PLACE) {
            return from >= BOX && from < BOX + KINDS && inBox(side(), from - BOX) > 0 && (occupied() >>> to & 1) == 0;
        }
        if (from >= Points.COUNT || (bySide(side()) >>> from & 1) == 0) {
            return false;
        }
        long friends = phase() == Phase.SECOND ? visible(from) & bySide(side()) : 0;
        return ((prey(from, bySide(side() ^ 1)) | friends) >>> to & 1) != 0;
    }

    @Override
    public int evaluate() {
        if (isLayingOut()) {
            return (int) Math.round(layoutScoreFor(side()));
        }
        return model.evaluate(features, inputs.write(features), inputs.stage());
    }

    private double layoutScoreFor(int player) {
        return player == 0 ? LayoutScore.of(this) : -LayoutScore.of(this);
    }

    @Override
    public int generateRanked(int[] ranked, int margin) {
        if (isLayingOut()) {
            int size = generate(ranked);
            rank(ranked, size);
            return RankedMove.keepWithin(ranked, size, margin + HISTORY_ALLOWANCE);
        }
        moveInputs.prepare(stage());
        return moveInputs.generate(ranked, margin + HISTORY_ALLOWANCE);
    }

    @Override
    public void rank(int[] moves, int size) {
        if (isLayingOut()) {
            rankPlacements(moves, size);
            return;
        }
        moveInputs.prepare(stage());
        for (int i = 0; i < size; i++) {
            moves[i] = RankedMove.of(moves[i], moveInputs.rank(moves[i]));
        }
    }

    /** Ranks are finer than scores, and so part the placements whose scores round alike. */
    private void rankPlacements(int[] moves, int size) {
        int placer = side();
        double before = layoutScoreFor(placer);
        for (int i = 0; i < size; i++) {
            make(moves[i]);
            double gain = layoutScoreFor(placer) - before;
            unmake();
            moves[i] = RankedMove.of(moves[i], (int) Math.round(gain * RankedMove.PER_LOGIT));
        }
    }

    @Override
    public int features(int[] into) {
        return inputs.write(into);
    }

    @Override
    public int stage() {
        return inputs.stage();
    }

    @Override
    public int moveFeatures(int move, int[] into) {
        moveInputs.prepare(stage());
        return moveInputs.write(move, into);
    }

    @Override
    public Object keySpace() {
        return List.of(TzaarSearchBoard.class, keyWords);
    }

    @Override
    public int keyWords() {
        return keyWords;
    }

    /** Three planes give each point's top and a fourth the taller stacks, whose heights follow in unary. */
    @Override
    public void writeKey(long[] key, int turns) {
        key[0] = bySide(0) | state();
        key[1] = byTop(0) | byTop(3) | byTop(2) | byTop(5);
        key[2] = byTop(1) | byTop(4) | byTop(2) | byTop(5);
        key[3] = above(1);
        for (int word = PLANES; word < keyWords; word++) {
            key[word] = 0;
        }
        int bit = PLANES * Long.SIZE;
        for (long rest = above(1); rest != 0; rest &= rest - 1) {
            bit += heightAt(Long.numberOfTrailingZeros(rest));
            key[bit / Long.SIZE] |= 1L << bit;
        }
    }

    @Override
    public boolean winsInOne() {
        return finishes.winsInOne();
    }

    /** No game ends before the last piece is placed. */
    @Override
    public boolean mayWin(int player, int turns) {
        return phase() != Phase.PLACE || Points.COUNT - Long.bitCount(occupied()) <= 2 * turns + 1;
    }

    @Override
    public int generateDefences(int[] moves) {
        return finishes.generateDefences(moves);
    }
}
