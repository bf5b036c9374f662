package etude.ataxx;

import etude.game.MoveCode;
import etude.search.Hashes;
import etude.search.Model;
import etude.search.Ranked;
import etude.search.SearchBoard;
import etude.search.Tuning;
import java.util.List;

/** Ataxx as the solver sees it. */
final class AtaxxSearchBoard extends AtaxxBoard implements SearchBoard {
    static final Tuning TUNING = new Tuning(22, 34, 120, 80, 34, 120, 58, 30, 80, 110, 50);

    /** Estimates fade towards a draw over this many last moves before the limit. */
    private static final int FADING_MOVES = 64;

    private static final int MOST_TURNED = 8;

    private final Model model;
    private final AtaxxFeatures inputs;
    private final long salt;

    /** The empty squares that nobody can ever reach. */
    private final int deadSquares;

    private final int[] features = new int[MAX_FEATURES];
    private final int[] originRanks = new int[2 * Long.SIZE];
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
        salt = Hashes.combine(
                Hashes.combine(Hashes.combine(grid.files, openLow), openHigh), blockedEnds ? -moveLimit : moveLimit);
        long low = ownLow | foeLow;
        long high = ownHigh | foeHigh;
        for (int reached = 0; reached != Long.bitCount(low) + Long.bitCount(high); ) {
            reached = Long.bitCount(low) + Long.bitCount(high);
            long nearLow = grid.growLow(low, high);
            long nearHigh = grid.growHigh(low, high);
            low = grid.growLow(nearLow, nearHigh) & openLow;
            high = grid.growHigh(nearLow, nearHigh) & openHigh;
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

    /** A rank is a target's part plus an origin's, so most jumps can be left out by their target alone. */
    @Override
    public int generateRanked(int[] ranked, int margin) {
        inputs.look();
        int bestOrigin = Math.max(rankOrigins(ownLow, 0), rankOrigins(ownHigh, Long.SIZE));
        int stage = inputs.stage();
        int size = 0;
        int bar = -2 * Ranked.EVERY_MOVE;
        for (int offset = 0; offset < grid.files * grid.ranks; offset += Long.SIZE) {
            long clones = offset == 0
                    ? grid.growLow(ownLow, ownHigh) & emptyLow()
                    : grid.growHigh(ownLow, ownHigh) & emptyHigh();
            for (; clones != 0; clones &= clones - 1) {
                int to = offset + Long.numberOfTrailingZeros(clones);
                int rank = targetRank(stage, to, false);
                ranked[size] = Ranked.of(MoveCode.of(to, to), rank);
                size += rank >= bar ? 1 : 0;
                bar = Math.max(bar, rank - margin);
            }
        }
        for (int offset = 0; offset < grid.files * grid.ranks; offset += Long.SIZE) {
            for (long rest = offset == 0 ? emptyLow() : emptyHigh(); rest != 0; rest &= rest - 1) {
                int to = offset + Long.numberOfTrailingZeros(rest);
                long low = grid.farLow[to] & ownLow;
                long high = grid.farHigh[to] & ownHigh;
                int target = targetRank(stage, to, true);
                if (target + bestOrigin < bar) {
                    continue;
                }
                while ((low | high) != 0) {
                    int from =
                            low != 0 ? Long.numberOfTrailingZeros(low) : Long.SIZE + Long.numberOfTrailingZeros(high);
                    high = low != 0 ? high : high & (high - 1);
                    low &= low - 1;
                    int rank = target + originRanks[from];
                    ranked[size] = Ranked.of(MoveCode.of(from, to), rank);
                    size += rank >= bar ? 1 : 0;
                    bar = Math.max(bar, rank - margin);
                }
            }
        }
        if (size == 0) {
            ranked[size++] = Ranked.of(MoveCode.PASS, 0);
        }
        return size;
    }

    private int rankOrigins(long pieces, int offset) {
        int best = -Ranked.EVERY_MOVE;
        for (long rest = pieces; rest != 0; rest &= rest - 1) {
            int from = offset + Long.numberOfTrailingZeros(rest);
            originRanks[from] = model.moveWeight(inputs.origin(from));
            best = Math.max(best, originRanks[from]);
        }
        return best;
    }

    private int targetRank(int stage, int to, boolean jump) {
        return model.moveWeight(inputs.target(to, jump)) + model.moveWeight(inputs.gain(stage, to, jump));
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
        return Long.bitCount(emptyLow()) + Long.bitCount(emptyHigh()) - deadSquares;
    }

    @Override
    public boolean hasDraws() {
        return true;
    }
}
