package etude.search.proof;

import etude.game.Board;
import etude.game.Move;
import etude.game.MoveCode;
import etude.game.Verdict;
import etude.search.EndingBoard;
import etude.search.NodeBudget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Narrows the bounds on one position's margin, a goal at a time: first those that give the verdict, and then those near
 * the estimate.
 */
final class EndingSearch {
    /** What a line may spend on a position that the table does not hold. */
    private static final long LINE_NODES = 5_000;

    private final EndingNode ending;
    private final EndingBoard board;
    private final NodeBudget budget;
    private final ProofNumberSearch search;
    private final int[] scratch = new int[Board.MAX_MOVES];

    private int goal = MarginBounds.MOST;

    EndingSearch(EndingBoard board, ProofTable table, NodeBudget budget) {
        this.ending = new EndingNode(board, table, budget);
        this.board = board;
        this.budget = budget;
        this.search = new ProofNumberSearch(ending);
    }

    /** Returns after about that many nodes, or as soon as it has added to a proof whose margin is not exact yet. */
    Proof advance(Proof known, double expectedMargin, long nodes, ProofSearch.Slice slice) {
        aim(known, expectedMargin);
        budget.grant(nodes, slice.stop());
        long bounds = search.settle(goal, nodes);
        if (!MarginBounds.settles(bounds, goal)) {
            return known;
        }
        Proof narrowed = known.within(MarginBounds.low(bounds), MarginBounds.high(bounds));
        if (narrowed.low() <= 0 && narrowed.high() >= 0 && !narrowed.isExact()) {
            return narrowed;
        }
        budget.grant(slice.nodesLeft(), slice.stop());
        List<Move> line = line(narrowed.low(), narrowed.high());
        return line.isEmpty() ? known : narrowed.withMarginLine(line).with(verdict(narrowed, bounds), line);
    }

    private static Verdict verdict(Proof narrowed, long bounds) {
        if (MarginBounds.low(bounds) > 0) {
            return Verdict.win((MarginBounds.plies(bounds) + 1) / 2, false);
        }
        if (MarginBounds.high(bounds) < 0) {
            return Verdict.loss(MarginBounds.plies(bounds) / 2, false);
        }
        return narrowed.low() == 0 && narrowed.high() == 0 ? Verdict.DRAW : Verdict.UNKNOWN;
    }

    /** A goal is kept until it is settled, but for the choice between 0 and 1, which share their work. */
    private void aim(Proof known, double expectedMargin) {
        boolean open = goal > known.low() && goal <= known.high();
        if (!open || !known.verdict().isProven()) {
            int wanted = known.verdict().isProven() ? (int) Math.round(expectedMargin) : expectedMargin > 0 ? 1 : 0;
            goal = Math.max(known.low() + 1, Math.min(known.high(), wanted));
        }
    }

    /** Each side secures its bound, up to the game's end or a repetition. It stops short where a proof is lost. */
    private List<Move> line(int rootLow, int rootHigh) {
        List<Move> line = new ArrayList<>();
        Set<Long> seen = new HashSet<>();
        while (board.result() == Board.ONGOING && seen.add(ending.recall().hash() + board.side())) {
            boolean rootSide = line.size() % 2 == 0;
            int move = rootSide ? next(rootLow, rootHigh) : next(-rootHigh, -rootLow);
            if (move == MoveCode.NONE) {
                break;
            }
            line.add(board.toMove(move));
            board.make(move);
        }
        line.forEach(unused -> board.unmake());
        return line;
    }

    private int next(int low, int high) {
        if (low == -board.mostMargin()) {
            return toughest(high);
        }
        long bounds = search.settle(low, LINE_NODES);
        if (MarginBounds.low(bounds) >= low) {
            return MarginBounds.move(bounds);
        }
        return high < 0 && low < high ? toughest(high) : MoveCode.NONE;
    }

    /** In a lost position, the move against which the least is proven, and of those the one that lasts longest. */
    private int toughest(int high) {
        int toughest = MoveCode.NONE;
        int most = Integer.MIN_VALUE;
        for (int move : Arrays.copyOf(scratch, board.generate(scratch))) {
            board.make(move);
            long after = search.settle(-high, LINE_NODES);
            board.unmake();
            int toughness = MarginBounds.low(after) < -high
                    ? Integer.MIN_VALUE + 1
                    : MarginBounds.plies(after) - (MarginBounds.MAX_PLIES + 1) * MarginBounds.low(after);
            if (toughness > most) {
                most = toughness;
                toughest = move;
            }
        }
        return toughest;
    }
}
