package etude.workspace.play;

import etude.analysis.Level;
import etude.analysis.SolverCache;
import etude.analysis.SolverOptions;
import etude.analysis.review.Retry;
import etude.game.Move;
import etude.search.Solver;
import etude.task.Monitor;
import etude.task.Worker;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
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

    private final Worker thinker;
    private final SolverCache solvers = new SolverCache();
    private final Random random = new Random();
    private final SolverOptions options;
    private final @Nullable Retry retry;
    private final Owner owner;
    private PracticeGame game;
    private Level level;
    private String advice;

    /** The user is to move in {@code game}. */
    public Practice(PracticeGame game, Level level, SolverOptions options, @Nullable Retry retry, Owner owner) {
        this.game = game;
        this.level = level;
        this.options = options;
        this.retry = retry;
        this.owner = owner;
        thinker = new Worker("Opponent", owner.thread);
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
        thinker.cancel();
        game = changed;
        Retry due = retry != null && retry.side() == game.user() && game.turns().size() <= 1 ? retry : null;
        advice = due != null && game.isUsersTurn() ? due.task() : "";
        if (!game.isUsersTurn()) {
            Level strength = level;
            long began = System.nanoTime();
            thinker.start(
                    monitor -> think(changed, strength, due, began, monitor),
                    this::show,
                    failure -> advise("The solver could not move. " + failure.message()));
        }
        owner.listener.run();
    }

    /** Gives the game after the solver's turn, and shows the actions before the last one on the way. */
    private PracticeGame think(PracticeGame played, Level strength, @Nullable Retry due, long began, Monitor monitor)
            throws InterruptedException {
        Solver solver = solvers.get(options);
        if (due != null && !played.moves().isEmpty()) {
            String verdict = due.assess(played.moves(), solver, monitor::isCancelled);
            monitor.post(() -> advise(verdict));
        }
        if (!played.isSolversTurn()) {
            return played;
        }
        List<Move> turn = strength.chooseTurn(solver, played.position(), random, monitor::isCancelled);
        TimeUnit.NANOSECONDS.sleep(began + owner.pace.toNanos() - System.nanoTime());
        PracticeGame reached = played.play(turn.get(0));
        for (int i = 1; i < turn.size() && !monitor.isCancelled(); i++) {
            PracticeGame halfway = reached;
            monitor.post(() -> show(halfway));
            TimeUnit.NANOSECONDS.sleep(owner.pace.toNanos());
            reached = reached.play(turn.get(i));
        }
        return reached;
    }

    private void show(PracticeGame reached) {
        game = reached;
        owner.listener.run();
    }

    private void advise(String words) {
        advice = words;
        owner.listener.run();
    }

    @Override
    public void close() {
        thinker.close();
    }
}
