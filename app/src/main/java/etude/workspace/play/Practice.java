package etude.workspace.play;

import etude.analysis.Level;
import etude.analysis.SolverCache;
import etude.analysis.SolverOptions;
import etude.analysis.explain.Explanation;
import etude.game.Line;
import etude.game.Move;
import etude.game.Position;
import etude.puzzle.Feedback;
import etude.puzzle.Hint;
import etude.puzzle.drill.Card;
import etude.search.solver.Solver;
import etude.study.Shape;
import etude.task.Failure;
import etude.task.Monitor;
import etude.task.Worker;
import etude.text.Messages;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * A game in progress against the solver, which thinks on a thread of its own. Everything else happens on the owner's
 * thread. A reply to a position that has since been left is dropped.
 */
public final class Practice implements AutoCloseable {
    /**
     * How a practice reaches its owner.
     *
     * @param errors hears of each turn at which the coach stops the game
     * @param pace the least time between the solver's actions, so that each can be seen
     */
    public record Owner(Executor thread, Runnable listener, Consumer<Card> errors, Duration pace) {}

    private final Worker thinker;
    private final SolverCache solvers = new SolverCache();
    private final Random random = new Random();
    private final SolverOptions options;
    private final Coach coach;
    private final Owner owner;
    private PracticeGame game;
    private Level level;
    private boolean coached;
    private Feedback feedback;

    /** The hint that shows, and those still to come. */
    private List<Hint> hints = List.of();

    /** The user is to move in {@code game}. */
    public Practice(PracticeGame game, Level level, SolverOptions options, Coach coach, Owner owner) {
        this.game = game;
        this.level = level;
        this.options = options;
        this.coach = coach;
        this.owner = owner;
        thinker = new Worker("Opponent", owner.thread);
        feedback = coach.task(game);
    }

    public PracticeGame game() {
        return game;
    }

    public Level level() {
        return level;
    }

    /** A retry's task, the coach's word, a hint, or why the solver could not move; often nothing. */
    public Feedback feedback() {
        return feedback;
    }

    /** What a hint draws. */
    public List<Shape> shapes() {
        return hints.isEmpty() ? List.of() : hints.get(0).shapes();
    }

    /** Whether the solver waits for the user to take an error back, or to play on. */
    public boolean isStopped() {
        return feedback.explanation() != null;
    }

    public boolean isCoached() {
        return coached;
    }

    /** Plays a legal move, if it is the user's turn. */
    public void play(Move move) {
        if (game.isUsersTurn()) {
            PracticeGame played = game.play(move);
            change(played, played.line().endsTurn());
        }
    }

    /** Lets the error stand. */
    public void playOn() {
        change(game);
    }

    /** Shows the turn that the coach has kept back. */
    public void reveal() {
        advise(feedback.revealed());
    }

    /** On the user's turn: first the piece, then the move. */
    public void hint() {
        if (!hints.isEmpty()) {
            showHints(hints.subList(Math.min(1, hints.size() - 1), hints.size()));
        } else {
            Position position = game.position();
            thinker.start(monitor -> coach.hints(position, monitor::isCancelled), this::showHints, this::fail);
            advise(Feedback.of(Feedback.Tone.WAITING, "", Messages.get("play.looking")));
        }
    }

    private void showHints(List<Hint> left) {
        hints = left;
        advise(Feedback.of(Feedback.Tone.NEUTRAL, "", left.get(0).text()));
    }

    public void resign() {
        change(game.withResignation());
    }

    /** Whether the coach stops the game at a blunder. */
    public void setCoached(boolean changed) {
        coached = changed;
        owner.listener.run();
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
        change(changed, false);
    }

    private void change(PracticeGame changed, boolean usersTurnEnded) {
        thinker.cancel();
        game = changed;
        feedback = coach.task(game);
        hints = List.of();
        long began = System.nanoTime();
        if (usersTurnEnded) {
            boolean watching = coached;
            thinker.start(
                    monitor -> coach.assess(changed, watching, monitor::isCancelled),
                    said -> hear(said, began),
                    this::fail);
        } else {
            reply(began);
        }
        owner.listener.run();
    }

    private void hear(Feedback said, long began) {
        Explanation error = said.explanation();
        if (error == null) {
            reply(began);
        } else if (error.conclusion() == Explanation.Conclusion.WORSE) {
            Line before = game.line().firstTurns(game.turns().size() - 1);
            owner.errors.accept(Card.ofMistake(
                    PracticeGame.title(level),
                    before,
                    game.lastTurn(),
                    error.rival().turn()));
        }
        advise(said);
    }

    private void reply(long began) {
        PracticeGame played = game;
        Level strength = level;
        if (played.isSolversTurn()) {
            thinker.start(monitor -> think(played, strength, began, monitor), this::show, this::fail);
        }
    }

    /** Gives the game after the solver's turn, and shows the actions before the last one on the way. */
    private PracticeGame think(PracticeGame played, Level strength, long began, Monitor monitor)
            throws InterruptedException {
        Solver solver = solvers.get(options);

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

    private void fail(Failure failure) {
        advise(Feedback.of(Feedback.Tone.NEUTRAL, "", Messages.get("play.solverCouldNotMove", failure.message())));
    }

    private void advise(Feedback said) {
        feedback = said;
        owner.listener.run();
    }

    @Override
    public void close() {
        thinker.close();
    }
}
