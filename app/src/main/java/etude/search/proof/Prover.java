package etude.search.proof;

import etude.game.Board;
import etude.game.Move;
import etude.game.Position;
import etude.game.Side;
import etude.game.Verdict;
import etude.search.EndingBoard;
import etude.search.NodeBudget;
import etude.search.Searchable;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Answers questions about forced wins exactly, under the position's house rules. Turns are counted as in
 * {@link Verdict}. Every question takes a budget of nodes and a stop signal. One thread at a time.
 */
public final class Prover {
    /** The longest win that can be asked about. */
    public static final int MAX_TURNS = ForcedWinSearch.MAX_TURNS;

    public enum Answer {
        YES,
        NO,
        /** It gave up. */
        UNKNOWN
    }

    private final ProofTable table;
    private final NodeBudget budget = new NodeBudget();

    /** Allocated on first use, since playing needs no proofs. */
    private int[][] moves = {};

    public Prover(int tableMegabytes) {
        this(new ProofTable((long) tableMegabytes << 20));
    }

    public Prover(ProofTable table) {
        this.table = table;
    }

    public Answer winsWithin(Position position, Side hero, int turns, long maxNodes, BooleanSupplier stop) {
        budget.grant(maxNodes, stop);
        if (attack(position, hero).succeeds(Math.min(turns, MAX_TURNS), ForcedWinSearch.FULL_EFFORT)) {
            return Answer.YES;
        }
        return budget.isSpent() || turns > MAX_TURNS ? Answer.UNKNOWN : Answer.NO;
    }

    /** A win or loss with its least N; unknown if there is none within {@code maxTurns}, or it gave up. */
    public Verdict solve(Position position, int maxTurns, long maxNodes, BooleanSupplier stop) {
        budget.grant(maxNodes, stop);
        ForcedWinSearch win = attack(position, position.sideToMove());
        ForcedWinSearch loss = attack(position, position.sideToMove().opponent());
        for (int turns = 0; turns <= Math.min(maxTurns, MAX_TURNS) && !budget.isSpent(); turns++) {
            if (win.succeeds(turns, ForcedWinSearch.FULL_EFFORT)) {
                return Verdict.win(turns, true);
            }
            if (loss.succeeds(turns, ForcedWinSearch.FULL_EFFORT)) {
                return Verdict.loss(turns, true);
            }
        }
        return Verdict.UNKNOWN;
    }

    /**
     * The fastest win against the toughest defence, to the game's end. The line stops short if the prover gives up, and
     * is empty if there is no win in that many turns.
     */
    public List<Move> line(Position position, Side winner, int turns, long maxNodes, BooleanSupplier stop) {
        budget.grant(maxNodes, stop);
        ForcedWinSearch attack = attack(position, winner);
        for (int least = 0; least <= Math.min(turns, MAX_TURNS); least++) {
            if (attack.succeeds(least, ForcedWinSearch.FULL_EFFORT)) {
                return ProofLines.win(attack, least, ForcedWinSearch.FULL_EFFORT);
            }
        }
        return List.of();
    }

    /** All that it has ever searched. */
    public long nodes() {
        return budget.nodes();
    }

    EndingSearch ending(EndingBoard board) {
        return new EndingSearch(board, table, budget);
    }

    public NodeBudget budget() {
        return budget;
    }

    public ForcedWinSearch attack(Position position, Side hero) {
        if (moves.length == 0) {
            moves = new int[ForcedWinSearch.MAX_PLY][Board.MAX_MOVES];
        }
        Searchable game = Searchable.of(position);
        return new ForcedWinSearch(game.searchBoard(game.model()), table, budget, moves, hero.index());
    }
}
