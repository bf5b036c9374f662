package etude.search.solver;

import etude.game.Position;
import etude.search.EndingBoard;
import etude.search.NodeBudget;
import etude.search.ScoredLine;
import etude.search.SearchBoard;
import etude.search.SearchLimits;
import etude.search.estimate.IterativeDeepening;
import etude.search.estimate.SearchMemory;
import etude.search.proof.MarginBounds;
import etude.search.proof.Proof;
import etude.search.proof.ProofSearch;
import etude.search.proof.Prover;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One analysis. The calling thread takes turns between the pruned search and the prover, which gets more of the time
 * the likelier a proof looks. Further threads help with whichever has the larger share, through the shared tables.
 */
final class SolverRun {
    private static final long LEAST_PROOF_NODES = 2_000;

    /** How long a helper with nothing to do waits before it looks again. */
    private static final long IDLE_NANOS = 1_000_000;

    private final Position position;
    private final SearchLimits limits;
    private final List<ThreadState> states;
    private final Supplier<SearchBoard> newBoard;
    private final Searches searches;

    private final long began = System.nanoTime();
    private final ThreadState own;
    private final SearchBoard board;
    private final IterativeDeepening search;
    private final AtomicReference<Proof> proof;
    private final long nodesBefore;

    private @Nullable ProofSearch proofs;
    private long searchNodes;
    private long proofNodes;

    /** What the progress last told of. */
    private Proof reported;

    /** The estimate that the helpers' proofs go by; null while they are to search. */
    private volatile @Nullable ScoredLine toProve;

    private volatile boolean finished;

    /** What one thread keeps from one analysis to the next. */
    record ThreadState(SearchMemory memory, Prover prover) {}

    interface Searches {
        IterativeDeepening on(SearchBoard board, SearchMemory memory, int lines);
    }

    /** @param states one for each thread, beginning with the caller's */
    SolverRun(
            Position position,
            SearchLimits limits,
            List<ThreadState> states,
            Supplier<SearchBoard> newBoard,
            Searches searches) {
        this.position = position;
        // A layout's estimate already counts the pieces to come, and a search would only add noise to it.
        this.limits = position.isLayingOut() ? limits.withDepth(1) : limits;
        this.states = states;
        this.newBoard = newBoard;
        this.searches = searches;
        own = states.get(0);
        board = newBoard.get();
        search = searches.on(board, own.memory, limits.lines());
        reported = Proof.nothing(board instanceof EndingBoard counted ? counted.mostMargin() : MarginBounds.MOST);
        proof = new AtomicReference<>(reported);
        nodesBefore = lifetimeNodes();
    }

    Analysis analyse(BooleanSupplier stop, Consumer<Analysis> progress) {
        if (position.isOver()) {
            return new Analysis(position, List.of(ReportedLines.finished(board)), 0, 0, 0);
        }
        deepen(Long.MAX_VALUE, () -> false, progress);
        proofs = limits.proofs() == SearchLimits.Proofs.OFF
                ? null
                : new ProofSearch(position, limits, own.prover, proof);
        // Setting up the prover's table can outlast a short limit, which must not hide a win in 1.
        prove(LEAST_PROOF_NODES, stop, progress);
        List<Thread> helpers = isDone()
                ? List.of()
                : states.stream().skip(1).map(this::startHelper).toList();
        try {
            alternate(() -> stop.getAsBoolean() || millis() >= limits.millis(), progress);
        } finally {
            finished = true;
            helpers.forEach(SolverRun::join);
        }
        return snapshot();
    }

    private void alternate(BooleanSupplier stop, Consumer<Analysis> progress) {
        while (!isDone() && !stop.getAsBoolean() && nodesLeft() > 0) {
            toProve = proofShare() > 1 ? estimate() : null;
            if (!isSearchOver() && proofNodesDue() <= 0) {
                deepen(nodesLeft(), () -> stop.getAsBoolean() || hasNews(), progress);
            }
            prove(Math.max(LEAST_PROOF_NODES, proofNodesDue()), stop, progress);
        }
    }

    private void deepen(long most, BooleanSupplier stop, Consumer<Analysis> progress) {
        NodeBudget budget = own.memory.budget;
        long before = budget.nodes();
        budget.grant(most, stop);
        search.deepen();
        searchNodes += budget.nodes() - before;
        report(progress);
    }

    private void prove(long slice, BooleanSupplier stop, Consumer<Analysis> progress) {
        if (proofs != null && !proofs.isExhausted() && nodesLeft() > 0) {
            long before = own.prover.nodes();
            proofs.advance(
                    estimate(),
                    new ProofSearch.Slice(
                            Math.min(slice, nodesLeft()), nodesLeft(), () -> stop.getAsBoolean() || hasNews()));
            proofNodes += own.prover.nodes() - before;
        }
        if (hasNews()) {
            report(progress);
        }
    }

    private void report(Consumer<Analysis> progress) {
        reported = proof();
        progress.accept(snapshot());
    }

    /** Each change makes a new proof, and this is asked too often to compare their lines. */
    @SuppressWarnings("ReferenceEquality")
    private boolean hasNews() {
        return proof() != reported;
    }

    private boolean isDone() {
        if (proofs == null) {
            return isSearchOver();
        }
        if (proofs.isEnough() && (limits.lines() == 1 || limits.proofs() == SearchLimits.Proofs.FIRST)) {
            return true;
        }
        return isSearchOver() && (limits.depth() < SearchLimits.MAX_DEPTH || proofs.isExhausted());
    }

    private long proofNodesDue() {
        return isSearchOver() ? proofNodes : (long) (searchNodes * proofShare()) - proofNodes;
    }

    private double proofShare() {
        return proofs == null || proofs.isExhausted() ? 0 : proofs.share(estimate());
    }

    private boolean isSearchOver() {
        return search.depth() >= limits.depth() || (search.hasSeenTheEnd() && (proofs == null || proofs.isEnough()));
    }

    private Thread startHelper(ThreadState state) {
        Thread thread = new Thread(() -> help(state), "solver helper");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    private void help(ThreadState state) {
        IterativeDeepening searching = searches.on(newBoard.get(), state.memory, 1);
        ProofSearch proving = proofs == null ? null : new ProofSearch(position, limits, state.prover, proof);
        long before = state.prover.nodes();
        while (!finished) {
            ScoredLine estimate = toProve;
            Proof known = proof();
            if (estimate != null && proving != null && !proving.isExhausted()) {
                long slice = Math.max(LEAST_PROOF_NODES, (state.prover.nodes() - before) / 2);
                proving.advance(
                        estimate,
                        new ProofSearch.Slice(
                                slice, Long.MAX_VALUE, () -> finished || toProve == null || !proof().equals(known)));
            } else if (searching.depth() < SearchLimits.MAX_DEPTH) {
                state.memory.budget.grant(Long.MAX_VALUE, () -> finished || (estimate == null && toProve != null));
                searching.deepen();
            } else {
                LockSupport.parkNanos(IDLE_NANOS);
            }
        }
    }

    /** Waits even if interrupted, since the next analysis reuses the helper's memory. */
    private static void join(Thread helper) {
        boolean interrupted = false;
        while (helper.isAlive()) {
            try {
                helper.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private Analysis snapshot() {
        List<ScoredLine> lines = ReportedLines.of(position, board, limits, search.lines(), proof());
        return new Analysis(position, lines, search.depth(), nodes(), millis());
    }

    private ScoredLine estimate() {
        return search.lines().get(0);
    }

    private Proof proof() {
        return Objects.requireNonNull(proof.get());
    }

    private long lifetimeNodes() {
        long nodes = own.prover.nodes() + own.memory.budget.nodes();
        for (ThreadState helper : states.subList(1, states.size())) {
            nodes += helper.memory.budget.publishedNodes()
                    + helper.prover.budget().publishedNodes();
        }
        return nodes;
    }

    private long nodes() {
        return lifetimeNodes() - nodesBefore;
    }

    private long nodesLeft() {
        return limits.nodes() - nodes();
    }

    private long millis() {
        return (System.nanoTime() - began) / 1_000_000;
    }
}
