package etude.puzzle;

import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.search.ScoredLine;
import etude.search.SearchLimits;
import etude.search.proof.Prover;
import etude.search.solver.Analysis;
import etude.search.solver.LeadSearch;
import etude.search.solver.LeadSearch.Lead;
import etude.search.solver.Solver;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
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

    /** Over {@link #BEST_MARGIN}, so that the longer search is likely to agree with a shorter one. */
    private static final double SAFE_MARGIN = 0.33;

    private static final int CONTINUATION_TURNS = 3;
    private static final long CONTINUATION_NODES = 2_000;

    private static final int PROVER_MEGABYTES = 16;
    private static final int SOLVER_MEGABYTES = 2;
    private static final int PROVING_SOLVER_MEGABYTES = 16;
    private static final int REMEMBERED = 64;

    private record Question(Position position, SearchLimits limits, boolean proving) {}

    private final Prover prover;
    private final Solver solver = new Solver(1, SOLVER_MEGABYTES);
    private final BooleanSupplier stop;

    /** A puzzle is found, verified and written out by the same searches. */
    private final Map<Question, Analysis> recentAnswers;

    // Made on first use, since most callers never need them.
    private @Nullable Solver provingSolver;
    private @Nullable LeadSearch leadSearch;

    public PuzzleSearch(BooleanSupplier stop) {
        this(PROVER_MEGABYTES, stop, new LinkedHashMap<>());
    }

    private PuzzleSearch(int proverMegabytes, BooleanSupplier stop, Map<Question, Analysis> recentAnswers) {
        this.recentAnswers = recentAnswers;
        this.prover = new Prover(proverMegabytes);
        this.stop = stop;
    }

    /** One that remembers nothing of this one's proofs, to tell what a short proof costs from scratch. */
    public PuzzleSearch fresh() {
        return new PuzzleSearch(1, stop, recentAnswers);
    }

    public TurnProver proofs(long nodes) {
        return new TurnProver(prover, nodes, stop);
    }

    /** The pruned search's best lines, untouched by what it searched before. Never a proof. */
    public Analysis estimate(Position position, SearchLimits limits) {
        return remembered(new Question(position, limits, false), () -> {
            solver.clear();
            return estimateOn(position, limits);
        });
    }

    /** Like {@link #estimate}, but building on the searches before it. */
    public Analysis estimateOn(Position position, SearchLimits limits) {
        return analyse(solver, position, limits.withProofs(SearchLimits.Proofs.OFF), snapshot -> {});
    }

    /** Like {@link #estimate}, with what the search had found at each depth, the shallowest first. */
    public List<Analysis> estimateByDepth(Position position, SearchLimits limits) {
        List<Analysis> snapshots = new ArrayList<>();
        solver.clear();
        analyse(solver, position, limits.withProofs(SearchLimits.Proofs.OFF), snapshots::add);
        return snapshots;
    }

    /** The search that chooses and checks a best turn. It has one line if there is only one turn. */
    public Analysis bestTwo(Position position) {
        return estimate(position, SearchLimits.NONE.withNodes(BEST_NODES).withLines(2));
    }

    /** The turn that stands out in a tenth of that search, if one does. */
    public Optional<Line> clearlyBest(Position position) {
        leadSearch().clear();
        Lead lead = lead(position, BEST_NODES / 10);
        boolean standsOut = lead.leadsBy(SAFE_MARGIN);
        checkStop();
        return standsOut ? Optional.of(lead.turn()) : Optional.empty();
    }

    /** A cheap look at whether a turn stands out, which builds on the looks before it. */
    public Lead lead(Position position, long nodes) {
        Lead lead = leadSearch().search(position, nodes);
        checkStop();
        return lead;
    }

    private LeadSearch leadSearch() {
        if (leadSearch == null) {
            leadSearch = new LeadSearch(stop);
        }
        return leadSearch;
    }

    /** With the solver's next turns, in which a key that does not end the game shows its idea. */
    public Line continued(Line key) {
        Line line = key;
        for (int i = 0; i < CONTINUATION_TURNS && !line.end().isOver(); i++) {
            line = line.then(choice(estimate(line.end(), SearchLimits.NONE.withNodes(CONTINUATION_NODES)))
                    .moves());
        }
        return line;
    }

    /** The whole solver's answer: a proof if it finds one within the limits, and else an estimate. */
    public Analysis solve(Position position, SearchLimits limits) {
        return remembered(new Question(position, limits, true), () -> {
            if (provingSolver == null) {
                provingSolver = new Solver(1, PROVING_SOLVER_MEGABYTES);
            }
            provingSolver.clear();
            return analyse(provingSolver, position, limits, snapshot -> {});
        });
    }

    private Analysis analyse(Solver chosen, Position position, SearchLimits limits, Consumer<Analysis> progress) {
        Analysis analysis = chosen.analyse(position, limits, stop, progress);
        checkStop();
        return analysis;
    }

    private Analysis remembered(Question question, Supplier<Analysis> search) {
        Analysis answer = recentAnswers.computeIfAbsent(question, unused -> search.get());
        if (recentAnswers.size() > REMEMBERED) {
            recentAnswers.remove(recentAnswers.keySet().iterator().next());
        }
        return answer;
    }

    private void checkStop() {
        if (stop.getAsBoolean()) {
            throw new CancellationException();
        }
    }

    /** The stored first turn, or else the solver's choice. */
    public Line keyOf(Puzzle puzzle) {
        return puzzle.key().orElseGet(() -> choice(bestTwo(puzzle.start())));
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
