package etude.games.ataxx.evaluation;

import etude.game.MoveCode;
import etude.games.ataxx.board.AtaxxBoard;
import etude.games.ataxx.board.Grid;
import etude.search.Model;
import etude.search.Ranked;
import etude.search.SearchBoard;

/** Lists ranked moves. A rank is a target's part plus an origin's, so most jumps can be left out by their target alone. */
final class MoveRanking {
    private final AtaxxBoard board;
    private final Grid grid;
    private final AtaxxFeatures inputs;
    private final Model model;
    private final int[] originRanks = new int[2 * Long.SIZE];
    private final int[] jumpTargets = new int[2 * Long.SIZE];
    private final int[] features = new int[SearchBoard.MAX_FEATURES];

    private int targetCount;
    private int rankedCount;

    /** The least rank that is within the margin of the best so far. */
    private int bar;

    MoveRanking(AtaxxBoard board, AtaxxFeatures inputs, Model model) {
        this.board = board;
        this.grid = board.grid();
        this.inputs = inputs;
        this.model = model;
    }

    int generate(int[] ranked, int margin) {
        inputs.look();
        rankedCount = 0;
        targetCount = 0;
        bar = -2 * Ranked.EVERY_MOVE;
        rankTargets(ranked, margin, board.emptyLow(), 0);
        rankTargets(ranked, margin, board.emptyHigh(), Long.SIZE);
        int bestOrigin = Math.max(rankOrigins(board.ownLow(), 0), rankOrigins(board.ownHigh(), Long.SIZE));
        for (int i = 0; i < targetCount; i++) {
            int to = Ranked.move(jumpTargets[i]);
            int rank = Ranked.rank(jumpTargets[i]);
            if (rank + bestOrigin >= bar) {
                offerJumps(ranked, margin, to, rank, grid.farLow(to) & board.ownLow(), 0);
                offerJumps(ranked, margin, to, rank, grid.farHigh(to) & board.ownHigh(), Long.SIZE);
            }
        }
        if (rankedCount == 0) {
            ranked[rankedCount++] = Ranked.of(MoveCode.PASS, 0);
        }
        return rankedCount;
    }

    /** Keeps the moves within the margin, and ranks them again with a look at the replies. */
    int generateClosely(int[] ranked, int margin) {
        int listed = generate(ranked, margin);
        if (listed == 1) {
            return listed;
        }
        int kept = 0;
        for (int i = 0; i < listed; i++) {
            ranked[kept] = ranked[i];
            kept += Ranked.rank(ranked[i]) >= bar ? 1 : 0;
        }
        for (int i = 0; i < kept && kept > 1; i++) {
            int move = Ranked.move(ranked[i]);
            int rank = 0;
            for (int k = inputs.writeCloseMove(move, features, inputs.writeMove(move, features)) - 1; k >= 0; k--) {
                rank += model.moveWeight(features[k]);
            }
            ranked[i] = Ranked.of(move, rank);
        }
        return kept;
    }

    /** Offers the clones, and notes each target's part of a jump's rank. */
    private void rankTargets(int[] ranked, int margin, long empty, int offset) {
        int stage = inputs.stage();
        for (long rest = empty; rest != 0; rest &= rest - 1) {
            int to = offset + Long.numberOfTrailingZeros(rest);
            int target = inputs.target(to);
            int gain = inputs.gain(stage, to);
            if (board.hasOwnNeighbour(to)) {
                offer(ranked, margin, MoveCode.of(to, to), model.moveWeight(target) + model.moveWeight(gain));
            }
            int jump = model.moveWeight(target + AtaxxFeatures.JUMP_TARGET)
                    + model.moveWeight(gain + AtaxxFeatures.JUMP_GAIN);
            jumpTargets[targetCount++] = Ranked.of(to, jump);
        }
    }

    private int rankOrigins(long pieces, int offset) {
        int best = -Ranked.EVERY_MOVE;
        for (long rest = pieces; rest != 0; rest &= rest - 1) {
            int from = offset + Long.numberOfTrailingZeros(rest);
            if (((grid.farLow(from) & board.emptyLow()) | (grid.farHigh(from) & board.emptyHigh())) != 0) {
                originRanks[from] = model.moveWeight(inputs.origin(from));
                best = Math.max(best, originRanks[from]);
            }
        }
        return best;
    }

    private void offerJumps(int[] ranked, int margin, int to, int targetRank, long origins, int offset) {
        for (long rest = origins; rest != 0; rest &= rest - 1) {
            int from = offset + Long.numberOfTrailingZeros(rest);
            offer(ranked, margin, MoveCode.of(from, to), targetRank + originRanks[from]);
        }
    }

    private void offer(int[] ranked, int margin, int move, int rank) {
        ranked[rankedCount] = Ranked.of(move, rank);
        rankedCount += rank >= bar ? 1 : 0;
        bar = Math.max(bar, rank - margin);
    }
}
