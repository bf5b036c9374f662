package etude.search.solver;

import etude.game.Position;
import etude.search.Model;
import etude.search.PruningSettings;
import etude.search.SearchLimits;
import etude.search.Searchable;
import etude.search.estimate.IterativeDeepening;
import etude.search.estimate.SearchMemory;
import etude.search.estimate.TranspositionTable;
import etude.search.proof.ProofTable;
import etude.search.proof.Prover;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Analyses positions of any game, one at a time, and keeps its tables from one to the next. With one thread and no
 * time limit, the same calls give the same answers.
 */
public final class Solver {
    private static final long MEGABYTE = 1 << 20;

    private final TranspositionTable table;
    private final ProofTable proofs;
    private final List<SolverRun.ThreadState> states;

    /** @param tableMegabytes the bound on the search's and the prover's tables together */
    public Solver(int threads, int tableMegabytes) {
        if (threads < 1 || tableMegabytes < 1) {
            throw new IllegalArgumentException("a solver needs at least one thread and one megabyte");
        }
        long searchBytes = tableMegabytes * MEGABYTE / 4;
        table = new TranspositionTable(searchBytes);
        proofs = new ProofTable(tableMegabytes * MEGABYTE - searchBytes);
        states = Stream.generate(() -> new SolverRun.ThreadState(new SearchMemory(), new Prover(proofs)))
                .limit(threads)
                .toList();
    }

    public Analysis analyse(Position position, SearchLimits limits) {
        return analyse(position, limits, () -> false, unused -> {});
    }

    /**
     * Blocks until a limit is reached, {@code stop} says so, or nothing is left to find. Even if stopped at once, it
     * gives a legal first turn.
     *
     * @param stop polled often, and on the calling thread only
     * @param progress told of each deeper search and each proof, on the calling thread
     */
    public Analysis analyse(Position position, SearchLimits limits, BooleanSupplier stop, Consumer<Analysis> progress) {
        return run(position, limits, null, null).analyse(stop, progress);
    }

    /** For training and tuning: analyses with another model or tuning than the game's own; clear it between models. A model that cannot judge the position is passed over. */
    public Analysis analyse(
            Position position, SearchLimits limits, @Nullable Model model, @Nullable PruningSettings tuning) {
        return run(position, limits, model, tuning).analyse(() -> false, unused -> {});
    }

    /** Forgets all that earlier analyses found. */
    public void clear() {
        table.clear();
        proofs.clear();
        states.forEach(state -> state.memory().clear());
    }

    private SolverRun run(
            Position position, SearchLimits limits, @Nullable Model model, @Nullable PruningSettings tuning) {
        Searchable game = Searchable.of(position);
        Model judge = model != null && game.modelInputs().contains(model.inputs()) ? model : game.model();
        PruningSettings cuts = tuning == null ? game.tuning() : tuning;
        TurnImages images = new TurnImages(position);
        table.beginSearch();
        return new SolverRun(
                position,
                limits,
                states,
                () -> game.searchBoard(judge),
                (board, memory, lines) ->
                        new IterativeDeepening(board, cuts, table, memory, lines, images.hashes(judge)));
    }
}
