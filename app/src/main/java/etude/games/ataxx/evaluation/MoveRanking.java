package etude.games.ataxx.evaluation;

import static etude.games.ataxx.evaluation.GreedyPlayout.GAINS;

import etude.game.MoveCode;
import etude.games.ataxx.board.AtaxxBoard;
import etude.games.ataxx.board.Grid;
import etude.search.Model;
import etude.search.RankedMove;

/**
 * Ranks moves by the target's pattern, the gain at this stage and lead, and for a jump the origin's ring. A rank is a target's
 * part plus an origin's, so most jumps can be left out by their target alone. A close rank has weights of its own for
 * the same features, each right after the other's, and adds the two greediest replies.
 */
final class MoveRanking {
    private static final int CLOSE = 1;
    private static final int JUMP = 2;
    private static final int ORIGINS = 4 * Neighbourhoods.RINGS * Neighbourhoods.REACHES;
    private static final int MOVE_GAINS = ORIGINS + 4 * Neighbourhoods.RINGS;
    private static final int REPLIES = MOVE_GAINS + 2 * Stages.COUNT * GAINS;

    /** Each of two replies by its gain, the last move's, and a quarter of the {@linkplain ExchangeFeatures#phase phases}. */
    private static final int LEADING = REPLIES + 4 * 2 * GAINS * GAINS;
    /** Whether to fill a square or to mark time depends on the lead, which is told in steps of two. */
    private static final int LEAD_STEPS = 21;
    /** What the side to move typically trails by. */
    private static final int USUAL_DEFICIT = 6;

    private static final int OUTCOMES = LEADING + 2 * Stages.COUNT * LEAD_STEPS * GAINS;

    static final int FEATURES = OUTCOMES + 2 * ExchangeFeatures.STANDINGS;

    private final AtaxxBoard board;
    private final Grid grid;
    private final Patterns patterns;
    private final GreedyPlayout greed;
    private final Model model;
    private final int[] origins = new int[2 * Long.SIZE];
    private final int[] originRanks = new int[2 * Long.SIZE];
    private final int[] jumpTargets = new int[2 * Long.SIZE];
    private int gainBase;
    private int replyBase;
    private int leadBase;
    private int lead;
    private int empties;
    private int targetCount;
    private int rankedCount;

    /** The least rank that is within the margin of the best so far. */
    private int bar;

    MoveRanking(AtaxxBoard board, Patterns patterns, GreedyPlayout greed, Model model) {
        this.board = board;
        this.grid = board.grid();
        this.patterns = patterns;
        this.greed = greed;
        this.model = model;
    }

    /** Must come first in each position. */
    void look(int stage) {
        patterns.look();
        gainBase = MOVE_GAINS + 2 * GAINS * stage;
        lead = board.lead();
        empties = board.empties();
        replyBase = REPLIES + ExchangeFeatures.phase(empties) / 4 * 2 * GAINS * GAINS;
        leadBase = LEADING
                + 2
                        * GAINS
                        * (stage * LEAD_STEPS + ExchangeFeatures.clamped((lead + USUAL_DEFICIT) >> 1, LEAD_STEPS / 2));
    }

    int generate(int[] ranked, int margin) {
        rankedCount = 0;
        targetCount = 0;
        bar = -2 * RankedMove.EVERY_MOVE;
        long ownLow = board.ownLow();
        long ownHigh = board.ownHigh();
        rankTargets(ranked, margin, board.emptyLow() & grid.reachLow(ownLow, ownHigh), 0);
        int bestOrigin = rankOrigins(ownLow & grid.reachLow(board.emptyLow(), board.emptyHigh()), 0);
        if (grid.wide()) {
            rankTargets(ranked, margin, board.emptyHigh() & grid.reachHigh(ownLow, ownHigh), Long.SIZE);
            bestOrigin = Math.max(
                    bestOrigin, rankOrigins(ownHigh & grid.reachHigh(board.emptyLow(), board.emptyHigh()), Long.SIZE));
        }
        int hopeful = RankedMove.keep(jumpTargets, targetCount, bar - bestOrigin);
        for (int i = 0; i < hopeful; i++) {
            int to = RankedMove.move(jumpTargets[i]);
            int rank = RankedMove.rank(jumpTargets[i]);
            offerJumps(ranked, margin, to, rank, grid.farLow(to) & ownLow, 0);
            if (grid.wide()) {
                offerJumps(ranked, margin, to, rank, grid.farHigh(to) & ownHigh, Long.SIZE);
            }
        }
        if (rankedCount == 0) {
            ranked[0] = RankedMove.of(MoveCode.PASS, 0);
            return 1;
        }
        return RankedMove.keep(ranked, rankedCount, bar);
    }

    /** Ranks the moves within the margin again, with a look at the replies. */
    int generateClosely(int[] ranked, int margin) {
        int size = generate(ranked, margin);
        for (int i = 0; i < size && size > 1; i++) {
            int move = RankedMove.move(ranked[i]);
            int gain = gainOf(move);
            int replies = greed.gainsAfter(move, 2);
            int rank = model.moveWeight(target(move) + CLOSE)
                    + model.moveWeight(gain(gain) + CLOSE)
                    + model.moveWeight(firstReply(gain, replies))
                    + model.moveWeight(secondReply(replies))
                    + model.moveWeight(gainByLead(gain) + CLOSE)
                    + model.moveWeight(outcome(gain, replies, 1))
                    + model.moveWeight(outcome(gain, replies, 2));
            ranked[i] = RankedMove.of(
                    move, rank + (isClone(move) ? 0 : model.moveWeight(origins[MoveCode.from(move)] + CLOSE)));
        }
        return size;
    }

    /** Writes the features whose weights sum to a move's rank, or to its close rank. */
    int write(int move, boolean close, int[] features) {
        if (move == MoveCode.PASS) {
            return 0;
        }
        int shift = close ? CLOSE : 0;
        int size = 0;
        features[size++] = target(move) + shift;
        features[size++] = gain(gainOf(move)) + shift;
        features[size++] = gainByLead(gainOf(move)) + shift;
        if (!isClone(move)) {
            features[size++] = origin(MoveCode.from(move)) + shift;
        }
        if (close) {
            int replies = greed.gainsAfter(move, 2);
            features[size++] = firstReply(gainOf(move), replies);
            features[size++] = secondReply(replies);
            features[size++] = outcome(gainOf(move), replies, 1);
            features[size++] = outcome(gainOf(move), replies, 2);
        }
        return size;
    }

    private static boolean isClone(int move) {
        return MoveCode.from(move) == MoveCode.to(move);
    }

    private int gainOf(int move) {
        return ((Neighbourhoods.ownGain(patterns.ofEmpty(MoveCode.to(move))) - 1) | 1) + (isClone(move) ? 1 : 0);
    }

    private int target(int move) {
        return 4 * patterns.ofEmpty(MoveCode.to(move)) + (isClone(move) ? 0 : JUMP);
    }

    private int gain(int gain) {
        return gainBase + 2 * gain;
    }

    private int gainByLead(int gain) {
        return leadBase + 2 * gain;
    }

    private int gainWeight(int gain) {
        return model.moveWeight(gain(gain)) + model.moveWeight(gainByLead(gain));
    }

    /** How the game stands after a move and one or two of its replies. */
    private int outcome(int gain, int replies, int played) {
        int own = ExchangeFeatures.leadGained(gain);
        int first = ExchangeFeatures.leadGained(GreedyPlayout.gain(replies, 0));
        int second = played == 1 ? 0 : ExchangeFeatures.leadGained(GreedyPlayout.gain(replies, 1));
        int left = Math.max(0, empties - (own & 1) - (first & 1) - (second & 1));
        return OUTCOMES
                + (played - 1) * ExchangeFeatures.STANDINGS
                + ExchangeFeatures.standing(lead + own - first + second, left);
    }

    /** What leaving a square costs depends on whether the foe can move into it. */
    private int origin(int square) {
        return ORIGINS + 4 * patterns.ring(square) + 2 * patterns.foeReaches(square);
    }

    private int firstReply(int gain, int replies) {
        return replyBase + gain * GAINS + GreedyPlayout.gain(replies, 0);
    }

    private int secondReply(int replies) {
        return replyBase + (GAINS + GreedyPlayout.gain(replies, 0)) * GAINS + GreedyPlayout.gain(replies, 1);
    }

    /** Offers the clones, and notes each target's part of a jump's rank. */
    private void rankTargets(int[] ranked, int margin, long targets, int offset) {
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            int to = offset + Long.numberOfTrailingZeros(rest);
            int pattern = patterns.ofEmpty(to);
            int best = Neighbourhoods.ownGain(pattern);
            // An odd gain means that there is no clone, whose rank then falls below every bar.
            int clone = model.moveWeight(4 * pattern) + gainWeight(best);
            offer(ranked, margin, MoveCode.of(to, to), clone - (best & 1) * 4 * RankedMove.EVERY_MOVE);
            int jump = model.moveWeight(4 * pattern + JUMP) + gainWeight((best - 1) | 1);
            jumpTargets[targetCount++] = RankedMove.of(to, jump);
        }
    }

    private int rankOrigins(long pieces, int offset) {
        int best = -RankedMove.EVERY_MOVE;
        for (long rest = pieces; rest != 0; rest &= rest - 1) {
            int from = offset + Long.numberOfTrailingZeros(rest);
            origins[from] = origin(from);
            originRanks[from] = model.moveWeight(origins[from]);
            best = Math.max(best, originRanks[from]);
        }
        return best;
    }

    private void offerJumps(int[] ranked, int margin, int to, int targetRank, long pieces, int offset) {
        for (long rest = pieces; rest != 0; rest &= rest - 1) {
            int from = offset + Long.numberOfTrailingZeros(rest);
            offer(ranked, margin, MoveCode.of(from, to), targetRank + originRanks[from]);
        }
    }

    private void offer(int[] ranked, int margin, int move, int rank) {
        ranked[rankedCount] = RankedMove.of(move, rank);
        rankedCount += (bar - 1 - rank) >>> 31;
        bar = Math.max(bar, rank - margin);
    }
}
