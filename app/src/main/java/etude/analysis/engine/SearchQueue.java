package etude.analysis.engine;

import etude.analysis.SolverCache;
import etude.analysis.SolverOptions;
import etude.game.Game;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.search.SearchLimits;
import etude.search.solver.Analysis;
import etude.search.solver.Solver;
import etude.task.Worker;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/** Runs the engine's searches in order, on a thread of their own, so that commands are still read meanwhile. */
final class SearchQueue implements AutoCloseable {
    private static final String NO_MOVE = "0000";
    private static final int WARM_UP_TURNS = 8;

    private record Request(
            Position position, GoCommand go, SolverOptions options, long began, CompletableFuture<Void> stop) {}

    private final Consumer<String> out;
    private final long warmUpMillis;
    /** Every {@code go} must get a {@code bestmove}, so searches are steps in order, and not jobs that overtake each other. */
    private final Worker worker = new Worker("Engine", Runnable::run);

    private final Queue<Request> unanswered = new ConcurrentLinkedQueue<>();
    private final SolverCache solvers = new SolverCache();
    private final Set<Game> warm = new HashSet<>();

    SearchQueue(Consumer<String> out, long warmUpMillis) {
        this.out = out;
        this.warmUpMillis = warmUpMillis;
    }

    void go(Position position, GoCommand go, SolverOptions options) {
        stopInfinite();
        Request request = new Request(position, go, options, System.nanoTime(), new CompletableFuture<>());
        unanswered.add(request);
        List<Move> legal = position.legalMoves();
        AtomicReference<String> best =
                new AtomicReference<>(legal.isEmpty() ? NO_MOVE : legal.get(0).text());
        if (legal.isEmpty()) {
            enqueue(() -> out.accept("info string " + position.status()));
        } else if (legal.size() > 1 || !go.isTimed()) {
            enqueue(() -> best.set(search(request).best().moves().get(0).text()));
        }
        enqueue(() -> answer(request, Objects.requireNonNull(best.get())));
    }

    void stop() {
        unanswered.forEach(request -> request.stop.complete(null));
    }

    private void stopInfinite() {
        unanswered.stream().filter(request -> request.go.infinite()).forEach(request -> request.stop.complete(null));
    }

    /** Forgets what earlier searches learned. */
    void clear(SolverOptions options) {
        enqueue(() -> solvers.get(options).clear());
    }

    /** Returns when a search could start at full speed, or at once if one is running. */
    void prepare(Game game, SolverOptions options) {
        if (unanswered.isEmpty()) {
            enqueue(() -> warmUp(game, solvers.get(options)));
            awaitAll();
        }
    }

    /** Plays a few turns, so that the first move on the clock runs compiled code. */
    private void warmUp(Game game, Solver solver) {
        if (!warm.add(game)) {
            return;
        }
        SearchLimits limits =
                SearchLimits.NONE.withProofs(SearchLimits.Proofs.OFF).withMillis(warmUpMillis / WARM_UP_TURNS);
        Position position = game.start();
        for (int turn = 0; turn < WARM_UP_TURNS && !position.isOver(); turn++) {
            Analysis found = solver.analyse(position, limits, () -> false, step -> report(step, line -> {}));
            position = Line.firstTurnOf(position, found.best().moves()).end();
        }
        solver.clear();
    }

    private void answer(Request request, String move) {
        if (request.go.infinite()) {
            request.stop.join();
        }
        unanswered.remove();
        out.accept("bestmove ".concat(move));
    }

    private Analysis search(Request request) {
        Solver solver = solvers.get(request.options);
        SearchLimits limits = request.go.limits().withLines(request.options.lines());
        if (request.go.isTimed()) {
            long spent = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - request.began);
            limits = limits.withMillis(Math.max(1, limits.millis() - spent));
        }
        Analysis found = solver.analyse(request.position, limits, request.stop::isDone, step -> report(step, out));
        report(found, out);
        return found;
    }

    private static void report(Analysis analysis, Consumer<String> to) {
        for (int rank = 1; rank <= analysis.lines().size(); rank++) {
            to.accept(InfoLine.of(analysis, rank).text());
        }
    }

    /** A match runner waits for its answer whatever happens. */
    private void enqueue(Runnable step) {
        worker.afterwards(step, failure -> {
            solvers.release();
            out.accept("info string the solver failed: " + failure.cause());
        });
    }

    private void awaitAll() {
        CompletableFuture.runAsync(() -> {}, worker::afterwards).join();
    }

    /** Waits for the searches that have a limit, and stops the others. */
    @Override
    public void close() {
        stopInfinite();
        awaitAll();
        worker.close();
    }
}
