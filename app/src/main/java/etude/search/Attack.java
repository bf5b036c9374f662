package etude.search;

import etude.game.Board;
import etude.game.MoveCode;
import java.util.Arrays;

/**
 * Asks whether one side, the hero, can force success within a number of turns. The defender always gets every move, so
 * a yes is a proof. At an effort from 1 to below {@link #FULL_EFFORT} the hero tries only its likelier moves, and a no then means nothing.
 */
final class Attack {
    static final int FULL_EFFORT = 255;
    static final int MAX_TURNS = 40;
    static final int MAX_PLY = 4 * MAX_TURNS + 4;

    private static final int KILLER_BONUS = 3 * Ranked.PER_LOGIT;
    private static final int REMEMBERED_BONUS = 100 * Ranked.PER_LOGIT;

    private final SearchBoard board;
    private final ProofTable table;
    private final Budget budget;
    private final int hero;
    private final boolean drawSuffices;
    private final int question;
    private final int[][] moves;
    private final long[][] keys;
    private final int[] killers = new int[MAX_PLY];

    private int effort = FULL_EFFORT;

    Attack(SearchBoard board, ProofTable table, Budget budget, int[][] moves, int hero, boolean drawSuffices) {
        this.board = board;
        this.table = table;
        this.budget = budget;
        this.moves = moves;
        this.hero = hero;
        this.drawSuffices = drawSuffices;
        this.question = 1 + hero + (drawSuffices ? 2 : 0);
        this.keys = new long[MAX_PLY][board.keyWords()];
        table.prepare(board);
    }

    /** Whether success is proven in that many turns, counting one in progress. False if the budget runs out. */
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
            return result == hero || (drawSuffices && result == Board.DRAW);
        }
        boolean attacking = board.side() == hero;
        if ((attacking && turns == 0) || !board.maySucceed(hero, turns, drawSuffices)) {
            return false;
        }
        if (attacking && !drawSuffices && (ply == 0 || board.startsTurn())) {
            boolean winsInOne = board.winsInOne();
            if (winsInOne || turns == 1) {
                return winsInOne;
            }
        }
        if (!attacking && turns <= 1 && !board.startsTurn()) {
            return defend(turns, ply, MoveCode.NONE) == MoveCode.NONE;
        }
        long[] key = keys[ply];
        board.writeKey(key, turns);
        long fact = table.probe(key, question);
        if (ProofTable.provenIn(fact) <= turns) {
            return true;
        }
        int failed = ProofTable.effort(fact) >= effort ? ProofTable.failedBelow(fact) : 0;
        if (failed > turns) {
            return false;
        }
        long nodesBefore = budget.nodes();
        int move = ProofTable.move(fact);
        // Most defences lose faster than the toughest, and a short proof is far smaller than a long one.
        int tried = attacking && board.startsTurn() && !drawSuffices ? Math.max(2, failed) : turns;
        boolean success = false;
        for (; tried <= turns && !success; tried++) {
            int settling = attacking ? attack(tried, ply, move) : defend(tried, ply, move);
            if (budget.isSpent()) {
                return false;
            }
            success = attacking == (settling != MoveCode.NONE);
            move = settling == MoveCode.NONE ? move : settling;
        }
        long settled = success
                ? ProofTable.fact(tried - 1, ProofTable.failedBelow(fact), ProofTable.effort(fact), move)
                : ProofTable.fact(ProofTable.provenIn(fact), turns + 1, effort, move);
        table.store(key, question, settled, budget.nodes() - nodesBefore);
        return success;
    }

    /** A move that succeeds, or none. */
    private int attack(int turns, int ply, int remembered) {
        int[] ranked = moves[ply];
        int size = board.generateRanked(ranked, Ranked.EVERY_MOVE);
        favour(ranked, size, ply, remembered);
        if (effort != FULL_EFFORT) {
            size = shortlist(ranked, size, turns);
        }
        for (int i = 0; i < size && !budget.isSpent(); i++) {
            int move = Ranked.move(Ranked.pick(ranked, i, size));
            board.make(move);
            boolean success = search(board.startsTurn() ? turns - 1 : turns, ply + 1);
            board.unmake();
            if (success) {
                killers[ply] = move;
                return move;
            }
        }
        return MoveCode.NONE;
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
            int score = estimateAfter(Ranked.move(ranked[i]));
            if (score > -effort * Score.PER_LOGIT) {
                ranked[kept++] = ranked[i] + Ranked.of(0, score);
            }
        }
        return pickBest(ranked, kept, width);
    }

    private static int pickBest(int[] ranked, int size, int most) {
        for (int i = 0; i < Math.min(size, most); i++) {
            Ranked.pick(ranked, i, size);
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
        for (int i = 0; i < size; i++) {
            int move = Ranked.move(worthRanking ? Ranked.pick(ranked, i, size) : ranked[i]);
            board.make(move);
            boolean success = search(turns, ply + 1);
            board.unmake();
            if (!success) {
                killers[ply] = move;
                return move;
            }
        }
        return MoveCode.NONE;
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
            int move = Ranked.move(ranked[i]);
            ranked[i] += Ranked.of(0, move == remembered ? REMEMBERED_BONUS : move == killers[ply] ? KILLER_BONUS : 0);
        }
    }

    /** Every legal move, beginning with the one that settled this position if that is remembered. */
    int[] likeliestFirst(int turns) {
        int[] ranked = moves[0];
        int size = board.generateRanked(ranked, Ranked.EVERY_MOVE);
        board.writeKey(keys[0], turns);
        favour(ranked, size, 0, ProofTable.move(table.probe(keys[0], question)));
        int[] ordered = new int[size];
        Arrays.setAll(ordered, i -> Ranked.move(Ranked.pick(ranked, i, size)));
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
