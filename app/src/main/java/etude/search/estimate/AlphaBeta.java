package etude.search.estimate;

import static etude.search.estimate.TranspositionTable.EXACT;
import static etude.search.estimate.TranspositionTable.LOWER;
import static etude.search.estimate.TranspositionTable.UPPER;

import etude.game.Board;
import etude.game.MoveCode;
import etude.search.NodeBudget;
import etude.search.PruningSettings;
import etude.search.RankedMove;
import etude.search.Score;
import etude.search.SearchBoard;

/**
 * A principal variation search that prunes and reduces by the model's ranks. It estimates, and proves nothing. A side
 * may move twice running, so scores are negated only where the side changes.
 */
final class AlphaBeta {

    private static final int SINGULAR_DEPTH = 6;

    /** From here on, a node on the best line gets every move. */
    private static final int WIDE_DEPTH = 8;

    /** What a node that is searched typically trails alpha by; and how much less, or more, still changes its gap. */
    private static final int USUAL_DEFICIT = 30;

    private static final int LEAST_DEFICIT = -50;
    private static final int MOST_DEFICIT = 150;

    private static final float[] LOG = new float[Board.MAX_MOVES + 1];

    static {
        for (int i = 1; i < LOG.length; i++) {
            LOG[i] = (float) Math.log(i);
        }
    }

    private final SearchBoard board;
    private final PruningSettings tuning;
    private final TranspositionTable table;
    private final SearchMemory memory;
    private final NodeBudget budget;
    private final SearchPath path;
    private final ExcludedTurns taken = new ExcludedTurns();

    /** The move that led to each ply. */
    private final int[] previous = new int[SearchMemory.MAX_PLY + 2];

    /** Plies 0 to this less one are the root's own turn, and must all yield a move. */
    private int turnPlies;

    private int rootDepth;
    private int rootScore;

    private final long[] upcoming = new long[16];

    @SuppressWarnings("UnusedVariable") // Keeps the compiler from leaving out the reads of a prefetch.
    private long touched;

    AlphaBeta(SearchBoard board, PruningSettings tuning, TranspositionTable table, SearchMemory memory) {
        this.board = board;
        this.tuning = tuning;
        this.table = table;
        this.memory = memory;
        this.budget = memory.budget;
        this.path = new SearchPath(board, table, tuning.hindsight());
    }

    /** The first turns that {@link #searchRoot} must leave aside. */
    ExcludedTurns taken() {
        return taken;
    }

    /**
     * Searches the root, and leaves its line in the memory. The line is empty if every turn is taken, or if the budget
     * ran out before a move reached the window.
     */
    int searchRoot(int depth, int alpha, int beta) {
        rootDepth = depth;
        turnPlies = 1;
        int score = search(alpha, beta, depth, 0);
        return budget.isSpent() ? rootScore : score;
    }

    /** The move that the table remembers for the board, or else the one whose result the model likes best. */
    int likeliestMove() {
        int remembered = TranspositionTable.move(table.probe(board.hash()));
        if (remembered != MoveCode.NONE && board.isLegal(remembered)) {
            return remembered;
        }
        int[] ranked = memory.moves(0);
        int side = board.side();
        int best = Integer.MIN_VALUE;
        for (int i = board.generateRanked(ranked, 2 * RankedMove.PER_LOGIT) - 1; i >= 0; i--) {
            int move = RankedMove.move(ranked[i]);
            board.make(move);
            int score = board.result() == Board.ONGOING ? board.evaluate() : finalScore(0);
            best = Math.max(best, RankedMove.of(move, board.side() == side ? score : -score));
            board.unmake();
        }
        return RankedMove.move(best);
    }

    private int finalScore(int ply) {
        int result = board.result();
        return result == Board.DRAW ? 0 : (result == board.side() ? 1 : -1) * Score.won(board.shortfall(), ply);
    }

    private int search(int alpha, int beta, int depth, int ply) {
        memory.clearLine(ply);
        if (budget.spend()) {
            return 0;
        }
        if (board.result() != Board.ONGOING) {
            return finalScore(ply);
        }
        if (path.enter(ply)) {
            return 0;
        }
        if (ply < turnPlies && (ply == 0 || beta - alpha > 1 || taken.any())) {
            return searchMoves(alpha, beta, Math.max(1, depth), ply, table.probe(path.hash(ply)), MoveCode.NONE);
        }
        if (depth <= 0 || ply >= SearchMemory.MAX_PLY) {
            return path.estimate(ply);
        }
        if (alpha >= Score.WON - ply - 1 || beta <= ply + 1 - Score.WON) {
            // No win from here is faster, and no loss sooner, than the window already has.
            return alpha >= Score.WON - ply - 1 ? alpha : beta;
        }
        return searchInner(alpha, beta, depth, ply);
    }

    /** Tries to settle a node without searching its moves in full. */
    private int searchInner(int alpha, int beta, int depth, int ply) {
        long entry = table.probe(path.hash(ply));
        if (beta - alpha > 1) {
            return searchMoves(alpha, beta, depth, ply, entry, MoveCode.NONE);
        }
        int remembered = TranspositionTable.score(entry, ply);
        int bound = TranspositionTable.bound(entry);
        if (TranspositionTable.depth(entry) >= depth && (bound & (remembered >= beta ? LOWER : UPPER)) != 0) {
            return remembered;
        }
        if (Math.abs(beta) >= Score.MAX_EVALUATION) {
            return searchMoves(alpha, beta, depth, ply, entry, MoveCode.NONE);
        }
        int estimate = bound == EXACT ? remembered : path.estimate(ply);
        if ((bound & (remembered > estimate ? LOWER : UPPER)) != 0) {
            estimate = remembered;
        }
        int doubt = depth * board.volatility();
        if (tuning.staticMargin() > 0 && estimate - tuning.staticMargin() * doubt / 100 >= beta) {
            return estimate >= Score.WINNING ? estimate : (estimate + beta) / 2;
        }
        boolean hopeless = tuning.hopelessMargin() > 0 && estimate + tuning.hopelessMargin() * doubt / 100 <= alpha;
        if (hopeless && depth == 1) {
            return estimate;
        }
        boolean unguided = bound == 0 && depth >= 4;
        return searchMoves(alpha, beta, hopeless || unguided ? depth - 1 : depth, ply, entry, MoveCode.NONE);
    }

    /** With a move {@code skipped} the search is a side question, whose answer is not stored. */
    private int searchMoves(int floor, int beta, int depth, int ply, long entry, int skipped) {
        boolean principal = beta - floor > 1;
        boolean rootTurn = ply < turnPlies;
        int side = board.side();
        int[] ranked = memory.moves(ply);
        int first = TranspositionTable.move(entry);
        if (first == MoveCode.NONE || first == skipped || !board.isLegal(first)) {
            first = MoveCode.NONE;
        }
        int alpha = floor;
        int best = -Score.INFINITE;
        int bestMove = first;
        int searched = 0;
        int size = 0;
        int topRank = 0;
        int deficit = (floor - path.evaluation(ply)) * 100 / board.volatility();
        int allowedGap = rootTurn && taken.any()
                ? RankedMove.EVERY_MOVE
                : allowedGap(depth, ply, beta, principal, skipped == MoveCode.NONE ? deficit : USUAL_DEFICIT);
        int index = first == MoveCode.NONE ? 0 : -1;
        for (; ; index++) {
            int move = first;
            int gap = 0;
            int nextDepth = depth - 1;
            if (index < 0) {
                nextDepth += skipped == MoveCode.NONE && !rootTurn && isSingular(entry, depth, ply) ? 1 : 0;
            } else {
                if (index == 0) {
                    size = generate(ranked, depth, allowedGap);
                    memory.history.addTo(ranked, size, side, previous[ply], tuning);
                    prefetch(ranked, size, allowedGap);
                }
                if (index == size) {
                    break;
                }
                int picked = RankedMove.pick(ranked, index, size);
                topRank = index == 0 ? RankedMove.rank(picked) : topRank;
                gap = topRank - RankedMove.rank(picked);
                move = RankedMove.move(picked);
                if (gap > allowedGap && best > -Score.WINNING) {
                    break;
                }
                if (move == first || move == skipped) {
                    continue;
                }
            }
            int reduction = searched == 0 ? -1 : reduction(depth, searched, gap, principal);
            int score = searchMove(move, alpha, beta, nextDepth, reduction, ply);
            if (budget.isSpent()) {
                return 0;
            }
            searched += score > -Score.INFINITE ? 1 : 0;
            best = Math.max(best, score);
            if (score > alpha) {
                alpha = score;
                bestMove = move;
                if (principal) {
                    memory.extendLine(ply, move);
                    rootScore = ply == 0 ? score : rootScore;
                }
                if (score >= beta) {
                    creditCutOff(side, previous[ply], move, ranked, index, depth);
                    break;
                }
            }
        }
        if (skipped == MoveCode.NONE && !(rootTurn && taken.any())) {
            table.store(
                    path.hash(ply), bestMove, best, depth, best >= beta ? LOWER : best > floor ? EXACT : UPPER, ply);
        }
        return best;
    }

    /** A search waits for memory more than for anything, and waits only once for reads that are begun together. */
    private void prefetch(int[] ranked, int size, int allowedGap) {
        int least = RankedMove.topRank(ranked, size) - Math.min(allowedGap, 3 * RankedMove.PER_LOGIT);
        int count = 0;
        for (int i = 0; i < size; i++) {
            upcoming[count & (upcoming.length - 1)] = RankedMove.move(ranked[i]);
            count += (least - 1 - RankedMove.rank(ranked[i])) >>> 31;
        }
        count = Math.min(count, upcoming.length);
        for (int i = 0; i < count; i++) {
            upcoming[i] = board.hashAfter((int) upcoming[i]);
        }
        for (int i = 0; i < count; i++) {
            touched += table.touch(upcoming[i]);
        }
    }

    private int generate(int[] ranked, int depth, int allowedGap) {
        return tuning.closeDepth() > 0 && depth >= tuning.closeDepth()
                ? board.generateCloselyRanked(ranked, allowedGap + tuning.closeGap())
                : board.generateRanked(ranked, allowedGap);
    }

    /** Searches with the whole window if {@code reduction} is negative; else only if narrower searches call for it. */
    private int searchMove(int move, int alpha, int beta, int depth, int reduction, int ply) {
        int side = board.side();
        board.make(move);
        previous[ply + 1] = move;
        if (ply < turnPlies) {
            boolean turnGoesOn = !board.startsTurn() && board.result() == Board.ONGOING;
            turnPlies = turnGoesOn ? ply + 2 : ply + 1;
            if (!turnGoesOn && taken.contains(board.hash())) {
                board.unmake();
                return -Score.INFINITE;
            }
        }
        boolean sameSide = board.side() == side;
        int score = Score.INFINITE;
        if (reduction > 0) {
            score = searchChild(sameSide, alpha, alpha + 1, depth - reduction, ply);
        }
        if (reduction >= 0 && score > alpha && (depth > 0 || sameSide || beta - alpha == 1)) {
            score = searchChild(sameSide, alpha, alpha + 1, depth, ply);
        }
        // A window of no width yields no line, and the root needs one even when its own has closed to that.
        int low = ply == 0 ? Math.min(alpha, beta - 2) : alpha;
        if (score > alpha && (reduction < 0 || beta - low > 1)) {
            score = searchChild(sameSide, low, beta, depth, ply);
        }
        board.unmake();
        return score;
    }

    private int searchChild(boolean sameSide, int alpha, int beta, int depth, int ply) {
        int sign = sameSide ? 1 : -1;
        return sign * search(sameSide ? alpha : -beta, sameSide ? beta : -alpha, depth, ply + 1);
    }

    /** A side that is being beaten gets every move, so that the search seldom sees a win that is none. */
    private int allowedGap(int depth, int ply, int beta, boolean principal, int deficit) {
        if (tuning.pruneGap() == 0 || (principal && depth >= WIDE_DEPTH) || beta <= -Score.MAX_EVALUATION) {
            return RankedMove.EVERY_MOVE;
        }
        int gap = tuning.pruneGap() + tuning.pruneGapPerPly() * (principal ? depth + 1 : depth - 1);
        if (!principal) {
            int beyondUsual = Math.max(LEAST_DEFICIT, Math.min(MOST_DEFICIT, deficit)) - USUAL_DEFICIT;
            gap = Math.max(0, gap - beyondUsual * tuning.deficitGap() / 100);
        }
        // The first, cheapest iteration looks widely, for what the ranks miss.
        return ply + depth == 1 ? 2 * gap : gap;
    }

    private int reduction(int depth, int searched, int gap, boolean principal) {
        float hundredths = tuning.lateReduction() * LOG[depth] * LOG[searched + 1]
                + tuning.gapReduction() * gap / (float) RankedMove.PER_LOGIT;
        return Math.max(0, Math.min(depth - 2, (int) (hundredths / 100) - (principal ? 1 : 0)));
    }

    private boolean isSingular(long entry, int depth, int ply) {
        int score = TranspositionTable.score(entry, ply);
        if (tuning.singularMargin() == 0
                || depth < SINGULAR_DEPTH
                || ply >= 2 * rootDepth
                || TranspositionTable.depth(entry) < depth - 3
                || (TranspositionTable.bound(entry) & LOWER) == 0
                || Math.abs(score) >= Score.MAX_EVALUATION) {
            return false;
        }
        int bar = score - tuning.singularMargin() * board.volatility() / 100;
        return searchMoves(bar - 1, bar, (depth - 1) / 2, ply, entry, TranspositionTable.move(entry)) < bar;
    }

    private void creditCutOff(int side, int last, int move, int[] ranked, int triedBefore, int depth) {
        int bonus = Math.min(4096, 256 * depth);
        for (int i = 0; i < triedBefore; i++) {
            memory.history.credit(side, last, RankedMove.move(ranked[i]), -bonus);
        }
        memory.history.credit(side, last, move, bonus);
    }
}
