package etude.search;

import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import etude.game.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One analysis. The calling thread takes turns between the pruned search and the prover, which gets more of the time
 * the more one-sided the position looks. Further threads only search, and help by filling the shared table.
 */
final class SolverRun {
    private static final long LEAST_PROOF_NODES = 2_000;

    private final Position position;
    private final Limits limits;
    private final List<SearchMemory> memories;
    private final BiFunction<SearchMemory, Integer, Deepening> newSearch;
    private final Prover prover;

    private final long began = System.nanoTime();
    private final Budget budget;
    private final Deepening search;
    private final long nodesBefore;

    private @Nullable ProofSearch proofs;
    private long proofNodes;
    private volatile boolean finished;

    SolverRun(
            Position position,
            Limits limits,
            List<SearchMemory> memories,
            BiFunction<SearchMemory, Integer, Deepening> newSearch,
            Prover prover) {
        this.position = position;
        this.limits = limits;
        this.memories = memories;
        this.newSearch = newSearch;
        this.prover = prover;
        this.budget = memories.get(0).budget;
        this.search = newSearch.apply(memories.get(0), limits.lines());
        this.nodesBefore = lifetimeNodes();
    }

    Analysis analyse(BooleanSupplier stop, Consumer<Analysis> progress) {
        if (position.isOver()) {
            return new Analysis(position, List.of(finishedLine()), 0, 0, 0);
        }
        budget.grant(Long.MAX_VALUE, () -> false);
        search.deepen();
        progress.accept(snapshot());
        proofs = limits.proofs() == Limits.Proofs.OFF ? null : new ProofSearch(position, prover);
        List<Thread> helpers = memories.stream().skip(1).map(this::startHelper).toList();
        try {
            // Setting up the prover's table can outlast a short limit, which must not hide a win in 1.
            prove(LEAST_PROOF_NODES, stop, progress);
            alternate(() -> stop.getAsBoolean() || millis() >= limits.millis(), progress);
        } finally {
            finished = true;
            helpers.forEach(SolverRun::join);
        }
        return snapshot();
    }

    private void alternate(BooleanSupplier stop, Consumer<Analysis> progress) {
        while (!isDone() && !stop.getAsBoolean() && nodesLeft() > 0) {
            if (!isSearchOver()) {
                budget.grant(nodesLeft(), stop);
                search.deepen();
                progress.accept(snapshot());
            }
            long due = isSearchOver() ? 2 * proofNodes : (long) ((nodes() - proofNodes) * proofShare());
            prove(Math.max(LEAST_PROOF_NODES, due - proofNodes), stop, progress);
        }
    }

    private void prove(long slice, BooleanSupplier stop, Consumer<Analysis> progress) {
        ProofSearch proving = proofs;
        if (proving == null || proving.isExhausted() || nodesLeft() <= 0) {
            return;
        }
        Verdict before = proving.verdict();
        long nodesUntilNow = prover.nodes();
        proving.advance(search.lines().get(0), new ProofSearch.Slice(Math.min(slice, nodesLeft()), nodesLeft(), stop));
        proofNodes += prover.nodes() - nodesUntilNow;
        if (!proving.verdict().equals(before)) {
            progress.accept(snapshot());
        }
    }

    private boolean isDone() {
        ProofSearch proving = proofs;
        if (proving == null) {
            return isSearchOver();
        }
        boolean enough =
                limits.proofs() == Limits.Proofs.FIRST ? proving.verdict().isProven() : proving.isSettled();
        if (enough && (limits.lines() == 1 || limits.proofs() == Limits.Proofs.FIRST)) {
            return true;
        }
        return isSearchOver() && (limits.depth() < Limits.MAX_DEPTH || proving.isExhausted());
    }

    /** The prover's nodes for each of the search's. */
    private double proofShare() {
        int score = search.lines().get(0).score();
        if (Math.abs(score) >= Score.WINNING
                || (proofs != null && proofs.verdict().isProven())) {
            return 16;
        }
        return Math.abs(score) >= 2 * Score.PER_LOGIT ? 4 : 0.15;
    }

    /** Once it has seen the game end well within its depth, more depth tells the search nothing. */
    private boolean isSearchOver() {
        int score = Math.abs(search.lines().get(search.lines().size() - 1).score());
        int best = Math.abs(search.lines().get(0).score());
        boolean seenToEnd = Math.min(best, score) >= Score.WINNING && search.depth() > 2 * (Score.WON - score) + 8;
        return search.depth() >= limits.depth() || (seenToEnd && (proofs == null || proofs.isSettled()));
    }

    private Thread startHelper(SearchMemory memory) {
        Thread thread = new Thread(
                () -> {
                    Deepening helper = newSearch.apply(memory, 1);
                    memory.budget.grant(Long.MAX_VALUE, () -> finished);
                    while (!memory.budget.isSpent() && helper.depth() < Limits.MAX_DEPTH) {
                        helper.deepen();
                    }
                },
                "solver helper");
        thread.setDaemon(true);
        thread.start();
        return thread;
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
        return new Analysis(
                position, proofs == null ? search.lines() : merged(proofs), search.depth(), nodes(), millis());
    }

    /** The proven line in place of the best estimate, and the estimates that begin otherwise. */
    private List<ScoredLine> merged(ProofSearch proof) {
        Verdict verdict = proof.verdict();
        if (!verdict.isProven()) {
            return search.lines();
        }
        Position taken = Line.firstTurnOf(position, proof.line()).end();
        Verdict others = verdict.kind() == Verdict.Kind.LOSS ? Verdict.loss(verdict.turns(), false) : Verdict.UNKNOWN;
        List<ScoredLine> lines = new ArrayList<>();
        lines.add(new ScoredLine(proof.line(), search.lines().get(0).score(), verdict));
        for (ScoredLine line : search.lines()) {
            if (lines.size() < limits.lines()
                    && !Line.firstTurnOf(position, line.moves()).end().equals(taken)) {
                lines.add(new ScoredLine(line.moves(), line.score(), others));
            }
        }
        return lines;
    }

    private ScoredLine finishedLine() {
        Side winner = position.outcome().orElseThrow().winner();
        if (winner == null) {
            return new ScoredLine(List.of(), 0, Verdict.DRAW);
        }
        return winner == position.sideToMove()
                ? new ScoredLine(List.of(), Score.WON, Verdict.win(0, true))
                : new ScoredLine(List.of(), -Score.WON, Verdict.loss(0, true));
    }

    private long lifetimeNodes() {
        long nodes = prover.nodes() + budget.nodes();
        for (SearchMemory helper : memories.subList(1, memories.size())) {
            nodes += helper.budget.publishedNodes();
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
