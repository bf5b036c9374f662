package etude.analysis.values;

import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.game.Verdict;
import etude.search.PruningSettings;
import etude.search.Score;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.search.solver.Solver;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Values every legal action of one position. Each gets a very short search first. Then they are searched again and again, each
 * time for longer, and the more often the nearer they are to the best.
 */
public final class MoveValueSearch {
    /** For the first searches of all actions together. */
    private static final long FIRST_PASS_NODES = 4_000;

    /** With more actions, even the first pass takes longer than a player would wait for the first values. */
    private static final int MANY_ACTIONS = 60;

    private static final long LEAST_NODES = 5_000;
    private static final int GROWTH = 3;
    private static final long REPORT_NANOS = 80_000_000;

    /** An action's share of the effort halves with each such step of score below the best, down to the least share. */
    private static final double HALVING_SCORE = Score.PER_LOGIT / 8.0;

    private static final double LEAST_SHARE = 1 / 32.0;

    private final Position position;
    private final Solver solver;
    private final List<Branch> actions;

    /** The position itself. Only its own search can show that no action wins faster, or that all lose. */
    private final Branch whole;

    private long spent;

    /** A position that is searched, and the latest that is known of it. */
    private static final class Branch {
        final Line lead;
        Analysis found;
        ValuedLine value;
        long granted;
        boolean settled;

        Branch(Line lead, Analysis firstPass) {
            this.lead = lead;
            found = firstPass;
            value = ValuedLine.of(firstPass).precededBy(lead);
            granted = firstPass.nodes();
            settled = lead.end().isOver();
        }

        int score() {
            return found.best().score() * (lead.end().sideToMove() == lead.mover() ? 1 : -1);
        }
    }

    /** Makes the first pass. While {@code hurried} says so, it tries only the likeliest reply to each action. */
    private MoveValueSearch(Position position, Solver solver, BooleanSupplier hurried) {
        this.position = position;
        this.solver = solver;
        List<Move> moves = position.legalMoves();
        SearchLimits firstPass = SearchLimits.NONE
                .withProofs(SearchLimits.Proofs.OFF)
                .withNodes(1 + (FIRST_PASS_NODES / (moves.size() + 1)));
        Function<Line, Branch> firstSearch = lead -> new Branch(
                lead,
                solver.analyse(lead.end(), firstPass, null, hurried.getAsBoolean() ? PruningSettings.HASTY : null));
        actions = moves.stream().map(Line.at(position)::then).map(firstSearch).toList();
        whole = firstSearch.apply(Line.at(position));
    }

    /**
     * Blocks until {@code stop} says so, or all is proven. Even if stopped at once, it values every action.
     *
     * @param progress told on the calling thread: after the first pass, and then a dozen times a second at most
     */
    public static MoveValues run(
            Position position, Solver solver, BooleanSupplier stop, Consumer<MoveValues> progress) {
        if (PlacementValues.applyTo(position)) {
            MoveValues placements = PlacementValues.estimate(position);
            progress.accept(placements);
            return placements;
        }
        if (position.legalMoves().size() > MANY_ACTIONS && !stop.getAsBoolean()) {
            progress.accept(new MoveValueSearch(position, new Solver(1, 1), () -> true).snapshot());
        }
        return new MoveValueSearch(position, solver, stop).sharpen(Long.MAX_VALUE, stop, progress);
    }

    /** Ends after about that many nodes. A new solver with one thread gives the same values every time. */
    public static MoveValues run(Position position, Solver solver, long nodes) {
        return PlacementValues.applyTo(position)
                ? PlacementValues.estimate(position)
                : new MoveValueSearch(position, solver, () -> false).sharpen(nodes, () -> false, unused -> {});
    }

    private MoveValues sharpen(long nodes, BooleanSupplier stop, Consumer<MoveValues> progress) {
        Reports reports = new Reports(progress);
        BooleanSupplier reportingStop = () -> {
            reports.flushIfDue();
            return stop.getAsBoolean();
        };
        for (Optional<Branch> due = next();
                due.isPresent() && spent < nodes && !reportingStop.getAsBoolean();
                due = next()) {
            search(due.get(), reportingStop);
            reports.pending = true;
        }
        return snapshot();
    }

    /** Limits how often progress is reported. A pending report goes out during the next search, which may be long. */
    private final class Reports {
        final Consumer<MoveValues> progress;
        boolean pending;
        long last;

        Reports(Consumer<MoveValues> progress) {
            this.progress = progress;
            flush();
        }

        void flushIfDue() {
            if (pending && System.nanoTime() - last >= REPORT_NANOS) {
                flush();
            }
        }

        void flush() {
            progress.accept(snapshot());
            pending = false;
            last = System.nanoTime();
        }
    }

    private Optional<Branch> next() {
        List<Branch> open = new ArrayList<>(actions);
        open.removeIf(branch -> branch.settled);
        int top = open.stream().mapToInt(Branch::score).max().orElse(0);
        if (!whole.settled && isOneSided()) {
            open.add(whole);
        }
        return open.stream()
                .min(Comparator.comparingDouble(
                        branch -> branch.granted / (branch.lead.isEmpty() ? 1 : share(top - branch.score()))));
    }

    private static double share(int scoreBelowBest) {
        return Math.max(LEAST_SHARE, Math.pow(0.5, scoreBelowBest / HALVING_SCORE));
    }

    private boolean isOneSided() {
        double best = actions.stream()
                .mapToDouble(branch -> branch.value.chance())
                .max()
                .orElse(0.5);
        return best < 0.02 || best > 0.98;
    }

    private void search(Branch branch, BooleanSupplier stop) {
        branch.granted = Math.max(LEAST_NODES, GROWTH * branch.granted);
        SearchLimits limits = SearchLimits.NONE.withNodes(branch.granted).withExactMargin(true);
        Analysis found = solver.analyse(branch.lead.end(), limits, stop, unused -> {});
        spent += found.nodes();
        ValuedLine value = ValuedLine.of(found).precededBy(branch.lead);
        // A search that was cut off may have got less far than the one before.
        if (stop.getAsBoolean() && !value.provesMoreThan(branch.value)) {
            return;
        }
        branch.found = branch.value.provesMoreThan(value) ? branch.found : found;
        branch.value = value.sharpenedBy(branch.value);
        branch.settled = found.nodes() < branch.granted / 2;
    }

    private MoveValues snapshot() {
        List<ValuedLine> lines = actions.stream()
                .sorted(Comparator.comparingInt(Branch::score).reversed())
                .map(branch -> branch.value)
                .toList();
        return MoveValues.of(position, lines, Verdict.UNKNOWN).sharpenedBy(whole.found);
    }
}
