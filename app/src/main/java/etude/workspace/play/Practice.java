package etude.workspace.play;

import etude.analysis.Level;
import etude.analysis.SolverCache;
import etude.analysis.SolverOptions;
import etude.analysis.review.Retry;
import etude.game.Move;
import etude.search.Solver;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * A game in progress against the solver, which thinks on a thread of its own. Everything else happens on the owner's
 * thread. A reply to a position that has since been left is dropped.
 */
public final class Practice implements AutoCloseable {
    /**
     * How a practice reaches its owner.
     *
     * @param pace the least time between the solver's actions, so that each can be seen
     */
    public record Owner(Executor thread, Runnable listener, Duration pace) {}

    private final ScheduledExecutorService thinker = Executors.newSingleThreadScheduledExecutor(work -> {
        Thread thread = new Thread(work, "opponent");
        thread.setDaemon(true);
        return thread;
    });
    private final SolverCache solvers = new SolverCache();
    private final Random random = new Random();
    private final SolverOptions options;
    private final @Nullable Retry retry;
    private final Owner owner;
    private PracticeGame game;
    private Level level;
    private String advice;
    private AtomicBoolean abandoned = new AtomicBoolean();

    /** The user is to move in {@code game}. */
    public Practice(PracticeGame game, Level level, SolverOptions options, @Nullable Retry retry, Owner owner) {
        this.game = game;
        this.level = level;
        this.options = options;
        this.retry = retry;
        this.owner = owner;
        advice = retry == null ? "" : retry.task();
    }

    public PracticeGame game() {
        return game;
    }

    public Level level() {
        return level;
    }

    /** The task or the verdict of a retry, or why the solver could not move; often nothing. */
    public String advice() {
        return advice;
    }

    /** Plays a legal move, if it is the user's turn. */
    public void play(Move move) {
        if (game.isUsersTurn()) {
            change(game.play(move));
        }
    }

    public void takeBack() {
        change(game.takenBack());
    }

    public void switchSides() {
        change(game.withSidesSwitched());
    }

    public void restart() {
        change(PracticeGame.from(game.start(), game.user()));
    }

    public void setLevel(Level changed) {
        level = changed;
        owner.listener.run();
    }

    private void change(PracticeGame changed) {
        abandoned.set(true);
        abandoned = new AtomicBoolean();
        game = changed;
        Retry due = retry != null && retry.side() == game.user() && game.turns().size() <= 1 ? retry : null;
        advice = due != null && game.isUsersTurn() ? due.task() : "";
        if (!game.isUsersTurn()) {
            Level strength = level;
            AtomicBoolean stale = abandoned;
            thinker.execute(() -> think(changed, strength, due, stale));
        }
        owner.listener.run();
    }

    private void think(PracticeGame played, Level strength, @Nullable Retry due, AtomicBoolean stale) {
        long began = System.nanoTime();
        try {
            Solver solver = solvers.get(options);
            if (due != null && !played.moves().isEmpty()) {
                String verdict = due.assess(played.moves(), solver, stale::get);
                deliver(stale, () -> advice = verdict);
            }
            List<Move> turn = played.isSolversTurn()
                    ? strength.chooseTurn(solver, played.position(), random, stale::get)
                    : List.of();
            long delay = Math.max(0, owner.pace.toNanos() - (System.nanoTime() - began));
            for (Move move : turn) {
                var unused = thinker.schedule(
                        () -> deliver(stale, () -> game = game.play(move)), delay, TimeUnit.NANOSECONDS);
                delay += owner.pace.toNanos();
            }
        } catch (RuntimeException | OutOfMemoryError e) {
            deliver(stale, () -> advice = "The solver failed: " + e);
        }
    }

    private void deliver(AtomicBoolean stale, Runnable change) {
        owner.thread.execute(() -> {
            if (!stale.get()) {
                change.run();
                owner.listener.run();
            }
        });
    }

    @Override
    public void close() {
        abandoned.set(true);
        thinker.shutdown();
    }
}
