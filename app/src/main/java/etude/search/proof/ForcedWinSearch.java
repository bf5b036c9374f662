package etude.search.proof;

import etude.game.Board;
import etude.game.MoveCode;
import etude.search.NodeBudget;
import etude.search.RankedMove;
import etude.search.Score;
import etude.search.SearchBoard;
import java.util.Arrays;

/**
 * Asks whether one side, the hero, can force a win within a number of turns. The defender always gets every move, so
 * a yes is a proof. At an effort from 1 to below {@link #FULL_EFFORT} the hero tries only its likelier moves, and a no then means nothing.
 */
final class ForcedWinSearch {
    static final int FULL_EFFORT = 255;
    static final int MAX_TURNS = 40;
    static final int MAX_PLY = 4 * MAX_TURNS + 4;

    /** With fewer turns left, a move is too little work for threads to share out. */
    private static final int LEAST_SHARED_TURNS = 2;

    private static final int KILLER_BONUS = 3 * RankedMove.PER_LOGIT;
    private static final int REMEMBERED_BONUS = 100 * RankedMove.PER_LOGIT;

    private final SearchBoard board;
    private final ProofTable table;
    private final NodeBudget budget;
    private final int hero;
    private final int[][] moves;
    private final ProofTable.Entry[] entries;
    private final int[] killers = new int[MAX_PLY];

    private int effort = FULL_EFFORT;

    ForcedWinSearch(SearchBoard board, ProofTable table, NodeBudget budget, int[][] moves, int hero) {
        this.board = board;
        this.table = table;
        this.budget = budget;
        this.moves = moves;
        this.hero = hero;
        this.entries = new ProofTable.Entry[MAX_PLY];
        table.prepare(board);
    }

    /** Whether a win is proven in that many turns, counting one in progress. False if the budget runs out. */
    boolean succeeds(int turns, int withEffort) {
        effort = withEffort;
        return search(turns, 0);
    }

    /** {@code turns} counts the hero's turn in progress, as a verdict does. */
    private boolean search(int turns, int ply) {
        if (budget.spend()) {
            return false;
        }
        int result = board.result();
        if (result != Board.ONGOING) {
            return result == hero;
        }
        boolean attacking = board.side() == hero;
        if ((attacking && turns == 0) || !board.mayWin(hero, turns)) {
            return false;
        }
        if (attacking && (ply == 0 || board.startsTurn())) {
            boolean winsInOne = board.winsInOne();
            if (winsInOne || turns == 1) {
                return winsInOne;
            }
        }
        if (!attacking && turns <= 1 && !board.startsTurn()) {
            return defend(turns, ply, MoveCode.NONE) == MoveCode.NONE;
        }
        long fact = recall(turns, ply);
        if (ForcedWinEntry.provenIn(fact) <= turns) {
            return true;
        }
        int failed = ForcedWinEntry.effort(fact) >= effort ? ForcedWinEntry.failedBelow(fact) : 0;
        if (failed > turns) {
            return false;
        }
        long nodesBefore = budget.nodes();
        int move = ForcedWinEntry.move(fact);
        // Most defences lose faster than the toughest, and a short proof is far smaller than a long one.
        int tried = attacking && board.startsTurn() ? Math.max(2, failed) : turns;
        boolean success = false;
        for (; tried <= turns && !success; tried++) {
            int settling = attacking ? attack(tried, ply, move) : defend(tried, ply, move);
            if (budget.isSpent()) {
                return false;
            }
            success = attacking == (settling != MoveCode.NONE);
            move = settling == MoveCode.NONE ? move : settling;
        }
        entries[ply].fact = success
                ? ForcedWinEntry.of(tried - 1, ForcedWinEntry.failedBelow(fact), ForcedWinEntry.effort(fact), move)
                : ForcedWinEntry.of(ForcedWinEntry.provenIn(fact), turns + 1, effort, move);
        table.write(entries[ply], budget.nodes() - nodesBefore);
        return success;
    }

    /** Leaves the position's key in the ply's entry. */
    private long recall(int turns, int ply) {
        if (entries[ply] == null) {
            entries[ply] = new ProofTable.Entry(board, 1 + hero);
        }
        board.writeKey(entries[ply].key, turns);
        return table.read(entries[ply]) ? entries[ply].fact : ForcedWinEntry.BLANK;
    }

    /** A move that succeeds, or none. */
    private int attack(int turns, int ply, int remembered) {
        int[] ranked = moves[ply];
        int size = board.generateRanked(ranked, RankedMove.EVERY_MOVE);
        favour(ranked, size, ply, remembered);
        if (effort != FULL_EFFORT) {
            size = shortlist(ranked, size, turns);
        }
        return firstThatSettles(size, true, turns, ply);
    }

    /** Keeps the moves that this effort allows. Where a wrong one would be dear, they are judged by what they lead to. */
    private int shortlist(int[] ranked, int size, int turns) {
        int width = 2 + 2 * effort;
        if (turns <= 2) {
            return pickBest(ranked, size, width);
        }
        int judged = pickBest(ranked, size, 2 * width);
        int kept = 0;
        for (int i = 0; i < judged; i++) {
            int score = estimateAfter(RankedMove.move(ranked[i]));
            if (score > -effort * Score.PER_LOGIT) {
                ranked[kept++] = ranked[i] + RankedMove.of(0, score);
            }
        }
        return pickBest(ranked, kept, width);
    }

    private static int pickBest(int[] ranked, int size, int most) {
        for (int i = 0; i < Math.min(size, most); i++) {
            RankedMove.pick(ranked, i, size);
        }
        return Math.min(size, most);
    }

    private int estimateAfter(int move) {
        board.make(move);
        int result = board.result();
        int score = result == Board.ONGOING ? board.evaluate() : Score.MAX_EVALUATION;
        boolean forHero = result == Board.ONGOING ? isHeroToMove() : result == hero;
        board.unmake();
        return forHero ? score : -score;
    }

    /** A move that holds, or none. */
    private int defend(int turns, int ply, int remembered) {
        int[] ranked = moves[ply];
        int size = turns > 0 ? board.generateDefences(ranked) : board.generate(ranked);
        // Against a last turn, trying a move costs less than ranking it.
        boolean worthRanking = turns > 1;
        if (worthRanking) {
            board.rank(ranked, size);
            favour(ranked, size, ply, remembered);
        } else {
            bringForward(ranked, size, killers[ply]);
        }
        return firstThatSettles(size, worthRanking, turns, ply);
    }

    /** The first of the ply's moves that serves the side to move. One that another thread is on waits until the end. */
    private int firstThatSettles(int size, boolean ranked, int turns, int ply) {
        int[] list = moves[ply];
        boolean shared = turns >= LEAST_SHARED_TURNS;
        long node = shared ? entries[ply].hash() : 0;
        int waiting = 0;
        for (int i = 0; i < size + waiting && !budget.isSpent(); i++) {
            int move = RankedMove.move(i >= size ? list[i - size] : ranked ? RankedMove.pick(list, i, size) : list[i]);
            if (shared && i > 0 && i < size && table.isClaimed(node + move)) {
                list[waiting++] = move;
                continue;
            }
            if (shared) {
                table.claim(node + move);
            }
            boolean settles = serves(move, turns, ply);
            if (shared) {
                table.release(node + move);
            }
            if (settles) {
                killers[ply] = move;
                return move;
            }
        }
        // A defence that was cut short has not been refuted.
        return budget.isSpent() && !isHeroToMove() ? MoveCode.PASS : MoveCode.NONE;
    }

    private boolean serves(int move, int turns, int ply) {
        boolean attacking = isHeroToMove();
        board.make(move);
        boolean success = search(attacking && board.startsTurn() ? turns - 1 : turns, ply + 1);
        board.unmake();
        return success == attacking;
    }

    private static void bringForward(int[] list, int size, int move) {
        for (int i = 1; i < size; i++) {
            if (list[i] == move) {
                list[i] = list[0];
                list[0] = move;
            }
        }
    }

    private void favour(int[] ranked, int size, int ply, int remembered) {
        for (int i = 0; i < size; i++) {
            int move = RankedMove.move(ranked[i]);
            ranked[i] +=
                    RankedMove.of(0, move == remembered ? REMEMBERED_BONUS : move == killers[ply] ? KILLER_BONUS : 0);
        }
    }

    /** Every legal move, beginning with the one that settled this position if that is remembered. */
    int[] likeliestFirst(int turns) {
        int[] ranked = moves[0];
        int size = board.generateRanked(ranked, RankedMove.EVERY_MOVE);
        favour(ranked, size, 0, ForcedWinEntry.move(recall(turns, 0)));
        int[] ordered = new int[size];
        Arrays.setAll(ordered, i -> RankedMove.move(RankedMove.pick(ranked, i, size)));
        return ordered;
    }

    SearchBoard board() {
        return board;
    }

    boolean isHeroToMove() {
        return board.side() == hero;
    }

    boolean gaveUp() {
        return budget.isSpent();
    }
}
