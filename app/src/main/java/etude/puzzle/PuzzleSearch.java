package etude.puzzle;

import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.search.ScoredLine;
import etude.search.SearchLimits;
import etude.search.proof.Prover;
import etude.search.solver.Analysis;
import etude.search.solver.Solver;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The prover and the solver as puzzles use them: on one thread and limited by nodes, never by time, so that the same
 * questions always get the same answers. Whatever uses it throws {@link CancellationException} when told to stop.
 */
public final class PuzzleSearch {
    /** How much win chance a best turn must have over every other. */
    public static final double BEST_MARGIN = 0.30;

    /** The length of the search that chooses and checks a best turn. */
    public static final long BEST_NODES = 300_000;

    private static final int PROVER_MEGABYTES = 16;
    private static final int SOLVER_MEGABYTES = 2;
    private static final int PROVING_SOLVER_MEGABYTES = 16;

    private final Prover prover;
    private final Solver solver = new Solver(1, SOLVER_MEGABYTES);
    private final BooleanSupplier stop;

    /** Made on first use, since most callers never need it. */
    private @Nullable Solver provingSolver;

    public PuzzleSearch(BooleanSupplier stop) {
        this(PROVER_MEGABYTES, stop);
    }

    private PuzzleSearch(int proverMegabytes, BooleanSupplier stop) {
        this.prover = new Prover(proverMegabytes);
        this.stop = stop;
    }

    /** One that remembers nothing of this one's proofs, to tell what a short proof costs from scratch. */
    public PuzzleSearch fresh() {
        return new PuzzleSearch(1, stop);
    }

    public TurnProver proofs(long nodes) {
        return new TurnProver(prover, nodes, stop);
    }

    /** The pruned search's best lines, untouched by what it searched before. Never a proof. */
    public Analysis estimate(Position position, SearchLimits limits) {
        solver.clear();
        return estimateOn(position, limits);
    }

    /** Like {@link #estimate}, but building on the searches before it. */
    public Analysis estimateOn(Position position, SearchLimits limits) {
        return analyse(solver, position, limits.withProofs(SearchLimits.Proofs.OFF));
    }

    /** The whole solver's answer: a proof if it finds one within the limits, and else an estimate. */
    public Analysis solve(Position position, SearchLimits limits) {
        if (provingSolver == null) {
            provingSolver = new Solver(1, PROVING_SOLVER_MEGABYTES);
        }
        provingSolver.clear();
        return analyse(provingSolver, position, limits);
    }

    private Analysis analyse(Solver chosen, Position position, SearchLimits limits) {
        Analysis analysis = chosen.analyse(position, limits, stop, snapshot -> {});
        if (stop.getAsBoolean()) {
            throw new CancellationException();
        }
        return analysis;
    }

    /** The stored first turn, or else the solver's choice. */
    public Line keyOf(Puzzle puzzle) {
        return puzzle.key().orElseGet(() -> choice(estimate(puzzle.start(), SearchLimits.NONE.withNodes(BEST_NODES))));
    }

    /** The first turn of the best line. */
    public static Line choice(Analysis analysis) {
        return Line.firstTurnOf(analysis.position(), analysis.best().moves());
    }

    /** A side's estimated win chance. */
    public double chance(Position position, Side side, long nodes) {
        return estimate(position, SearchLimits.NONE.withNodes(nodes)).winChance(side);
    }

    /** How much win chance the first of two lines has over the second. */
    public static double margin(Analysis analysis) {
        List<ScoredLine> lines = analysis.lines();
        return lines.size() < 2 ? 0 : lines.get(0).winChance() - lines.get(1).winChance();
    }
}
