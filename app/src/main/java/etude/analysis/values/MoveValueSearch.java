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
 * Values every legal action of one position. Each gets a glance first. Then they are searched again and again, each
 * time for longer, and the more often the nearer they are to the best.
 */
public final class MoveValueSearch {
    /** For all the first glances together. */
    private static final long GLANCE_NODES = 4_000;

    /** With more actions, even a glance at each takes longer than a player would wait for the first values. */
    private static final int MANY_ACTIONS = 60;

    private static final long LEAST_NODES = 5_000;
    private static final int GROWTH = 3;
    private static final long REPORT_NANOS = 80_000_000;

    /** An action's share of the effort halves with each such step of score below the best, down to the least share. */
    private static final double HALVING_SCORE = Score.PER_LOGIT / 8.0;

    private static final double LEAST_SHARE = 1 / 32.0;

    private final Position position;
    private final Solver solver;
    private final List<Offshoot> actions;

    /** The position itself. Only its own search can show that no action wins faster, or that all lose. */
    private final Offshoot whole;

    private long spent;

    /** A position that is searched, and the latest that is known of it. */
    private static final class Offshoot {
        final Line lead;
        Analysis found;
        ValuedLine value;
        long granted;
        boolean settled;

        Offshoot(Line lead, Analysis glance) {
            this.lead = lead;
            found = glance;
            value = ValuedLine.of(glance).precededBy(lead);
            granted = glance.nodes();
            settled = lead.end().isOver();
        }

        int score() {
            return found.best().score() * (lead.end().sideToMove() == lead.mover() ? 1 : -1);
        }
    }

    /** Glances at each action, and while {@code inHaste} says so at no more than its likeliest sequel. */
    private MoveValueSearch(Position position, Solver solver, BooleanSupplier inHaste) {
        this.position = position;
        this.solver = solver;
        List<Move> moves = position.legalMoves();
        SearchLimits glance = SearchLimits.NONE
                .withProofs(SearchLimits.Proofs.OFF)
                .withNodes(1 + (GLANCE_NODES / (moves.size() + 1)));
        Function<Line, Offshoot> glanceAt = lead -> new Offshoot(
                lead, solver.analyse(lead.end(), glance, null, inHaste.getAsBoolean() ? PruningSettings.HASTY : null));
        actions = moves.stream().map(Line.at(position)::then).map(glanceAt).toList();
        whole = glanceAt.apply(Line.at(position));
    }

    /**
     * Blocks until {@code stop} says so, or all is proven. Even if stopped at once, it values every action.
     *
     * @param progress told on the calling thread: after the first glance, and then a dozen times a second at most
     */
    public static MoveValues run(
            Position position, Solver solver, BooleanSupplier stop, Consumer<MoveValues> progress) {
        if (position.legalMoves().size() > MANY_ACTIONS && !stop.getAsBoolean()) {
            progress.accept(new MoveValueSearch(position, new Solver(1, 1), () -> true).snapshot());
        }
        return new MoveValueSearch(position, solver, stop).sharpen(Long.MAX_VALUE, stop, progress);
    }

    /** Ends after about that many nodes. A new solver with one thread gives the same values every time. */
    public static MoveValues run(Position position, Solver solver, long nodes) {
        return new MoveValueSearch(position, solver, () -> false).sharpen(nodes, () -> false, unused -> {});
    }

    private MoveValues sharpen(long nodes, BooleanSupplier stop, Consumer<MoveValues> progress) {
        Reports reports = new Reports(progress);
        BooleanSupplier reportingStop = () -> {
            reports.flushIfDue();
            return stop.getAsBoolean();
        };
        for (Optional<Offshoot> due = next();
                due.isPresent() && spent < nodes && !reportingStop.getAsBoolean();
                due = next()) {
            search(due.get(), reportingStop);
            reports.pending = true;
        }
        return snapshot();
    }

    /** Holds news back for a moment, but not for the whole of the long search that may follow it. */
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

    private Optional<Offshoot> next() {
        List<Offshoot> open = new ArrayList<>(actions);
        open.removeIf(offshoot -> offshoot.settled);
        int top = open.stream().mapToInt(Offshoot::score).max().orElse(0);
        if (!whole.settled && isOneSided()) {
            open.add(whole);
        }
        return open.stream()
                .min(Comparator.comparingDouble(
                        offshoot -> offshoot.granted / (offshoot.lead.isEmpty() ? 1 : share(top - offshoot.score()))));
    }

    private static double share(int scoreBelowBest) {
        return Math.max(LEAST_SHARE, Math.pow(0.5, scoreBelowBest / HALVING_SCORE));
    }

    private boolean isOneSided() {
        double best = actions.stream()
                .mapToDouble(offshoot -> offshoot.value.chance())
                .max()
                .orElse(0.5);
        return best < 0.02 || best > 0.98;
    }

    private void search(Offshoot offshoot, BooleanSupplier stop) {
        offshoot.granted = Math.max(LEAST_NODES, GROWTH * offshoot.granted);
        SearchLimits limits = SearchLimits.NONE.withNodes(offshoot.granted).withExactMargin(true);
        Analysis found = solver.analyse(offshoot.lead.end(), limits, stop, unused -> {});
        spent += found.nodes();
        ValuedLine value = ValuedLine.of(found).precededBy(offshoot.lead);
        // A search that was cut off may have got less far than the one before.
        if (stop.getAsBoolean() && !value.provesMoreThan(offshoot.value)) {
            return;
        }
        offshoot.found = offshoot.value.provesMoreThan(value) ? offshoot.found : found;
        offshoot.value = value.sharpenedBy(offshoot.value);
        offshoot.settled = found.nodes() < offshoot.granted / 2;
    }

    private MoveValues snapshot() {
        List<ValuedLine> lines = actions.stream()
                .sorted(Comparator.comparingInt(Offshoot::score).reversed())
                .map(offshoot -> offshoot.value)
                .toList();
        return MoveValues.of(position, lines, Verdict.UNKNOWN).sharpenedBy(whole.found);
    }
}
