package etude.games.ataxx.rules;

import etude.game.MoveCode;
import etude.search.Hashes;
import etude.search.Model;
import etude.search.Ranked;
import etude.search.SearchBoard;
import etude.search.Tuning;
import java.util.List;

/** Ataxx as the solver sees it. */
final class AtaxxSearchBoard extends AtaxxBoard implements SearchBoard {
    static final Tuning TUNING = new Tuning(22, 20, 112, 35, 135, 74, 1, 70, 36, 62, 170, 80);

    /** Estimates fade towards a draw over this many last moves before the limit. */
    private static final int FADING_MOVES = 64;

    private static final int MOST_TURNED = 8;

    private final Model model;
    private final AtaxxFeatures inputs;
    private final MoveRanking ranking;
    private final long salt;

    /** The empty squares that nobody can ever reach. */
    private final int deadSquares;

    private final int[] features = new int[MAX_FEATURES];
    private final int[] scratch = new int[MAX_MOVES];

    private final int[] replies = new int[MAX_MOVES];

    /** Loaded on first use. */
    static final class Shipped {
        static final Model MODEL = Model.shipped(Ataxx.class, "ataxx.net", AtaxxFeatures.SHAPE);

        private Shipped() {}
    }

    AtaxxSearchBoard(AtaxxBoard position, Model model) {
        super(position);
        this.model = model;
        inputs = new AtaxxFeatures(this);
        ranking = new MoveRanking(this, inputs, model);
        salt = Hashes.combine(
                Hashes.combine(Hashes.combine(grid.files, openLow), openHigh), blockedEnds ? -moveLimit : moveLimit);
        long low = ownLow | foeLow;
        long high = ownHigh | foeHigh;
        for (int reached = 0; reached != Long.bitCount(low) + Long.bitCount(high); ) {
            reached = Long.bitCount(low) + Long.bitCount(high);
            long widerLow = grid.reachLow(low, high) & openLow;
            high = grid.reachHigh(low, high) & openHigh;
            low = widerLow;
        }
        deadSquares = Long.bitCount(openLow & ~low) + Long.bitCount(openHigh & ~high);
    }

    @Override
    public long hash() {
        long hash = Hashes.combine(Hashes.combine(salt + Math.min(FADING_MOVES, moveLimit - clock), ownLow), foeLow);
        return grid.wide ? Hashes.combine(Hashes.combine(hash, ownHigh), foeHigh) : hash;
    }

    @Override
    public boolean isLegal(int move) {
        if (move == MoveCode.PASS) {
            return !canMove(side);
        }
        int from = MoveCode.from(move);
        int to = MoveCode.to(move);
        if (((emptyLow() & Grid.lowBit(to)) | (emptyHigh() & Grid.highBit(to))) == 0) {
            return false;
        }
        long origins =
                (grid.farLow[to] & ownLow & Grid.lowBit(from)) | (grid.farHigh[to] & ownHigh & Grid.highBit(from));
        return from == to ? hasOwnNeighbour(to) : origins != 0;
    }

    @Override
    public int evaluate() {
        int score = model.evaluate(features, inputs.write(features), inputs.stage());
        return score * Math.min(FADING_MOVES, moveLimit - clock) / FADING_MOVES;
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

    @Override
    public int generateDefences(int[] moves) {
        return generate(moves);
    }

    @Override
    public Object keySpace() {
        return List.of(grid, openLow, openHigh, blockedEnds, moveLimit);
    }

    @Override
    public int keyWords() {
        return grid.wide ? 5 : 3;
    }

    @Override
    public void writeKey(long[] key, int turns) {
        boolean clockMatters = moveLimit - clock <= 2 * turns + 2;
        key[0] = ownLow;
        key[1] = foeLow;
        key[2] = clockMatters ? side + 2L * (clock + 1) : side;
        if (grid.wide) {
            key[3] = ownHigh;
            key[4] = foeHigh;
        }
    }

    @Override
    public boolean winsInOne() {
        if (!maySucceed(side, 1, false)) {
            return false;
        }
        int mover = side;
        int size = generate(scratch);
        boolean wins = false;
        for (int i = 0; i < size && !wins; i++) {
            make(scratch[i]);
            wins = result() == mover || (result() == ONGOING && everyMoveLoses());
            unmake();
        }
        return wins;
    }

    private boolean everyMoveLoses() {
        int winner = side ^ 1;
        boolean loses = maySucceed(winner, 0, false);
        for (int i = loses ? generate(replies) - 1 : -1; i >= 0 && loses; i--) {
            make(replies[i]);
            loses = result() == winner;
            unmake();
        }
        return loses;
    }

    /** A game ends only by filling the board, by a wipe-out, or by a rule that this does not try to bound. */
    @Override
    public boolean maySucceed(int player, int turns, boolean drawSuffices) {
        int moves = player == side ? 2 * turns : 2 * turns + 1;
        return blockedEnds
                || liveEmpties() <= moves
                || count(player ^ 1) <= MOST_TURNED * turns
                || (drawSuffices && moveLimit - clock <= moves);
    }

    private int liveEmpties() {
        return empties() - deadSquares;
    }

    @Override
    public boolean hasDraws() {
        return true;
    }
}
