package etude.analysis.engine;

import etude.analysis.SolverCache;
import etude.analysis.SolverOptions;
import etude.game.Game;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.search.Analysis;
import etude.search.Limits;
import etude.search.Solver;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Runs the engine's searches in order, on a thread of their own, so that commands are still read meanwhile. */
final class SearchQueue implements AutoCloseable {
    private static final String NO_MOVE = "0000";
    private static final int WARM_UP_TURNS = 8;

    private record Job(
            Position position, GoCommand go, SolverOptions options, long began, CompletableFuture<Void> stop) {}

    private final Consumer<String> out;
    private final long warmUpMillis;
    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private final Queue<Job> unanswered = new ConcurrentLinkedQueue<>();
    private final SolverCache solvers = new SolverCache();
    private final Set<Game> warm = new HashSet<>();

    SearchQueue(Consumer<String> out, long warmUpMillis) {
        this.out = out;
        this.warmUpMillis = warmUpMillis;
    }

    void go(Position position, GoCommand go, SolverOptions options) {
        stopInfinite();
        Job job = new Job(position, go, options, System.nanoTime(), new CompletableFuture<>());
        unanswered.add(job);
        thread.execute(() -> answer(job));
    }

    void stop() {
        unanswered.forEach(job -> job.stop.complete(null));
    }

    private void stopInfinite() {
        unanswered.stream().filter(job -> job.go.infinite()).forEach(job -> job.stop.complete(null));
    }

    /** Forgets what earlier searches learned. */
    void clear(SolverOptions options) {
        thread.execute(() -> reportingFailure(() -> solvers.get(options).clear()));
    }

    /** Returns when a search could start at full speed, or at once if one is running. */
    void prepare(Game game, SolverOptions options) {
        if (unanswered.isEmpty()) {
            CompletableFuture.runAsync(() -> reportingFailure(() -> warmUp(game, solvers.get(options))), thread)
                    .join();
        }
    }

    /** Plays a few turns, so that the first move on the clock runs compiled code. */
    private void warmUp(Game game, Solver solver) {
        if (!warm.add(game)) {
            return;
        }
        Limits limits = Limits.NONE.withProofs(Limits.Proofs.OFF).withMillis(warmUpMillis / WARM_UP_TURNS);
        Position position = game.start();
        for (int turn = 0; turn < WARM_UP_TURNS && !position.isOver(); turn++) {
            Analysis found = solver.analyse(position, limits, () -> false, step -> report(step, line -> {}));
            position = Line.firstTurnOf(position, found.best().moves()).end();
        }
        solver.clear();
    }

    private void answer(Job job) {
        List<Move> legal = job.position.legalMoves();
        String[] best = {legal.isEmpty() ? NO_MOVE : legal.get(0).text()};
        if (legal.isEmpty()) {
            out.accept("info string " + job.position.status());
        } else if (legal.size() > 1 || !job.go.isTimed()) {
            reportingFailure(() -> best[0] = search(job).best().moves().get(0).text());
        }
        if (job.go.infinite()) {
            job.stop.join();
        }
        unanswered.remove();
        out.accept("bestmove ".concat(best[0]));
    }

    private Analysis search(Job job) {
        Solver solver = solvers.get(job.options);
        Limits limits = job.go.limits().withLines(job.options.lines());
        if (job.go.isTimed()) {
            long spent = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - job.began);
            limits = limits.withMillis(Math.max(1, limits.millis() - spent));
        }
        Analysis found = solver.analyse(job.position, limits, job.stop::isDone, step -> report(step, out));
        report(found, out);
        return found;
    }

    private static void report(Analysis analysis, Consumer<String> to) {
        for (int rank = 1; rank <= analysis.lines().size(); rank++) {
            to.accept(InfoLine.of(analysis, rank).text());
        }
    }

    /** A match runner waits for its answer whatever happens. */
    private void reportingFailure(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | OutOfMemoryError e) {
            solvers.release();
            out.accept("info string the solver failed: " + e);
        }
    }

    /** Waits for the searches that have a limit, and stops the others. */
    @Override
    public void close() {
        stopInfinite();
        CompletableFuture.runAsync(thread::shutdown, thread).join();
    }
}
