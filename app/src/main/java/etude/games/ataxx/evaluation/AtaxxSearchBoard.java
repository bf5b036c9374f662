package etude.games.ataxx.evaluation;

import etude.game.MoveCode;
import etude.games.ataxx.board.AtaxxBoard;
import etude.games.ataxx.board.Grid;
import etude.search.Hashes;
import etude.search.Model;
import etude.search.PruningSettings;
import etude.search.RankedMove;
import etude.search.Score;
import etude.search.SearchBoard;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/** Ataxx as the solver sees it. */
public final class AtaxxSearchBoard extends AtaxxProofBoard implements SearchBoard {
    public static final PruningSettings TUNING =
            new PruningSettings(22, 28, 112, 35, 125, 80, 2, 60, 36, 80, 190, 80, 60, 18);

    /** Estimates fade towards a draw over this many last moves before the limit. */
    private static final int FADING_MOVES = 64;

    private final Model model;
    private final PositionFeatures inputs;
    private final MoveRanking ranking;
    private final long salt;

    private final int[] features = new int[MAX_FEATURES];

    /** Each model is loaded on first use. */
    private static final class OpenBoard {
        static final Model MODEL = Model.shipped(AtaxxSearchBoard.class, "ataxx.net", OpenBoardFeatures.INPUTS);
    }

    private static final class AnyBoard {
        static final Model MODEL = Model.shipped(AtaxxSearchBoard.class, "any-board.net", AnyBoardFeatures.INPUTS);
    }

    public static Model shippedModel(AtaxxBoard board) {
        return OpenBoardFeatures.fit(board) ? OpenBoard.MODEL : AnyBoard.MODEL;
    }

    /** Each model has a scale of its own. */
    public static int sureness(AtaxxBoard board) {
        return OpenBoardFeatures.fit(board) ? 158 : 130;
    }

    public static List<Model.Inputs> modelInputs(AtaxxBoard board) {
        return OpenBoardFeatures.fit(board)
                ? List.of(OpenBoardFeatures.INPUTS, AnyBoardFeatures.INPUTS)
                : List.of(AnyBoardFeatures.INPUTS);
    }

    public AtaxxSearchBoard(AtaxxBoard position, Model model) {
        super(position);
        this.model = model;
        Patterns patterns = new Patterns(this);
        GreedyPlayout greed = GreedyPlayout.of(this);
        inputs = model.inputs().equals(OpenBoardFeatures.INPUTS)
                ? new OpenBoardFeatures(this)
                : new AnyBoardFeatures(this, patterns, greed);
        ranking = new MoveRanking(this, patterns, greed, model);
        salt = Hashes.combine(
                Hashes.combine(Hashes.combine(grid().files(), openLow()), openHigh()),
                blockedEnds() ? -moveLimit() : moveLimit());
    }

    @Override
    public long hash() {
        long hash = hash(ownLow(), foeLow(), clock());
        return grid().wide() ? Hashes.combine(Hashes.combine(hash, ownHigh()), foeHigh()) : hash;
    }

    @Override
    public long hashAfter(int move) {
        if (grid().wide() || move == MoveCode.PASS) {
            return SearchBoard.super.hashAfter(move);
        }
        int from = MoveCode.from(move);
        int to = MoveCode.to(move);
        long turned = grid().nearLow(to) & foeLow();
        return hash(foeLow() ^ turned, (ownLow() & ~(1L << from)) | 1L << to | turned, from == to ? 0 : clock() + 1);
    }

    private long hash(long own, long foe, int clock) {
        return Hashes.combine(Hashes.combine(salt + Math.min(FADING_MOVES, moveLimit() - clock), own), foe);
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

    /** Little is decided while there is room. */
    @Override
    public int volatility() {
        return Math.max(40, Math.min(125, 2000 / (empties() + 6)));
    }

    @Override
    public int reversibleMoves() {
        return clock();
    }

    @Override
    public int evaluate() {
        int score = model.evaluate(features, inputs.write(features), stage());
        return score * Math.min(FADING_MOVES, moveLimit() - clock()) / FADING_MOVES;
    }

    @Override
    public int shortfall() {
        return mostMargin() - Math.abs(finalMargin());
    }

    /** Short of the end, a curve fitted to how games of self-play on the usual board ended, and scaled to this one. */
    @Override
    public OptionalDouble expectedMargin(int score) {
        OptionalInt seen = Score.shortfall(score);
        double share = Math.log1p(Math.min(Math.abs(score), 10 * Score.PER_LOGIT) / 110.0) / 8.6;
        return OptionalDouble.of(
                Math.signum(score) * (seen.isPresent() ? mostMargin() - seen.getAsInt() : share * mostMargin()));
    }

    @Override
    public int features(int[] into) {
        return inputs.write(into);
    }

    @Override
    public int stage() {
        return Stages.of(this);
    }

    @Override
    public int moveFeatures(int move, int[] into) {
        ranking.look(stage());
        return ranking.write(move, false, into);
    }

    @Override
    public int closeMoveFeatures(int move, int[] into) {
        ranking.look(stage());
        return ranking.write(move, true, into);
    }

    @Override
    public int generateCloselyRanked(int[] ranked, int margin) {
        ranking.look(stage());
        return ranking.generateClosely(ranked, margin);
    }

    @Override
    public int generateRanked(int[] ranked, int margin) {
        ranking.look(stage());
        return ranking.generate(ranked, margin);
    }

    @Override
    public void rank(int[] moves, int size) {
        generateRanked(moves, RankedMove.EVERY_MOVE);
    }
}
