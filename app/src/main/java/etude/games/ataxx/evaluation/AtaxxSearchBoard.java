package etude.games.ataxx.evaluation;

import etude.game.MoveCode;
import etude.games.ataxx.board.AtaxxBoard;
import etude.games.ataxx.board.Grid;
import etude.search.Hashes;
import etude.search.Model;
import etude.search.Ranked;
import etude.search.SearchBoard;
import etude.search.Tuning;

/** Ataxx as the solver sees it. */
public final class AtaxxSearchBoard extends AtaxxProofBoard implements SearchBoard {
    public static final Model.Shape SHAPE = AtaxxFeatures.SHAPE;
    public static final Tuning TUNING = new Tuning(22, 20, 112, 35, 135, 74, 1, 70, 36, 62, 170, 80);

    /** Estimates fade towards a draw over this many last moves before the limit. */
    private static final int FADING_MOVES = 64;

    private final Model model;
    private final AtaxxFeatures inputs;
    private final MoveRanking ranking;
    private final long salt;

    private final int[] features = new int[MAX_FEATURES];

    /** Loaded on first use. */
    private static final class Shipped {
        static final Model MODEL = Model.shipped(AtaxxSearchBoard.class, "ataxx.net", SHAPE);
    }

    public static Model shippedModel() {
        return Shipped.MODEL;
    }

    public AtaxxSearchBoard(AtaxxBoard position, Model model) {
        super(position);
        this.model = model;
        inputs = new AtaxxFeatures(this);
        ranking = new MoveRanking(this, inputs, model);
        salt = Hashes.combine(
                Hashes.combine(Hashes.combine(grid().files(), openLow()), openHigh()),
                blockedEnds() ? -moveLimit() : moveLimit());
    }

    @Override
    public long hash() {
        long hash = Hashes.combine(
                Hashes.combine(salt + Math.min(FADING_MOVES, moveLimit() - clock()), ownLow()), foeLow());
        return grid().wide() ? Hashes.combine(Hashes.combine(hash, ownHigh()), foeHigh()) : hash;
    }

    @Override
    public boolean isLegal(int move) {
        if (move == MoveCode.PASS) {
            return !canMove(side());
        }
        int from = MoveCode.from(move);
        int to = MoveCode.to(move);
        if (((emptyLow() & Grid.lowBit(to)) | (emptyHigh() & Grid.highBit(to))) == 0) {
            return false;
        }
        long origins = (grid().farLow(to) & ownLow() & Grid.lowBit(from))
                | (grid().farHigh(to) & ownHigh() & Grid.highBit(from));
        return from == to ? hasOwnNeighbour(to) : origins != 0;
    }

    @Override
    public int evaluate() {
        int score = model.evaluate(features, inputs.write(features), inputs.stage());
        return score * Math.min(FADING_MOVES, moveLimit() - clock()) / FADING_MOVES;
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
        inputs.look();
        return inputs.writeMove(move, into);
    }

    @Override
    public int closeMoveFeatures(int move, int[] into) {
        return move == MoveCode.PASS ? 0 : inputs.writeCloseMove(move, into, moveFeatures(move, into));
    }

    @Override
    public int generateCloselyRanked(int[] ranked, int margin) {
        return ranking.generateClosely(ranked, margin);
    }

    @Override
    public int generateRanked(int[] ranked, int margin) {
        return ranking.generate(ranked, margin);
    }

    @Override
    public void rank(int[] moves, int size) {
        generateRanked(moves, Ranked.EVERY_MOVE);
    }
}
