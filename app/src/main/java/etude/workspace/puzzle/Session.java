package etude.workspace.puzzle;

import etude.game.Move;
import etude.puzzle.Attempt;
import etude.puzzle.Judge;
import etude.puzzle.Oracle;
import etude.puzzle.Puzzle;
import etude.puzzle.UndecidedException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A sitting of puzzles: the attempt in hand, judged in the background, with its result recorded. It belongs to one
 * thread, on which it also calls its listener.
 */
public final class Session implements AutoCloseable {
    private final Playlist playlist;
    private final ProgressKeeper keeper;
    private final Executor owner;
    private final Runnable listener;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "Puzzle judge");
        thread.setDaemon(true);
        return thread;
    });

    /** Counts the changes of the attempt. A question that was put before the latest is stopped, its answer dropped. */
    private final AtomicInteger version = new AtomicInteger();

    // The worker's own.
    private @Nullable Oracle oracle;
    private int versionAsked;

    private Entry entry;
    private Attempt attempt;
    private int ratingAtStart;
    private boolean thinking;

    /** Begins with the playlist's next puzzle. */
    public Session(Playlist playlist, ProgressKeeper keeper, Executor owner, Runnable listener) {
        this.playlist = playlist;
        this.keeper = keeper;
        this.owner = owner;
        this.listener = listener;
        entry = playlist.next(keeper.progress());
        attempt = Attempt.at(entry.puzzle());
        ratingAtStart = rating();
        prepare();
    }

    public Attempt attempt() {
        return attempt;
    }

    /** Whether a ruling, a hint or the solution is being worked out. */
    public boolean isThinking() {
        return thinking;
    }

    public int rating() {
        return keeper.progress().rating();
    }

    /** What this puzzle has done to the rating. */
    public int ratingChange() {
        return rating() - ratingAtStart;
    }

    public boolean hasNext() {
        return playlist.hasNext();
    }

    public void next() {
        entry = playlist.next(keeper.progress());
        ratingAtStart = rating();
        show(Attempt.at(entry.puzzle()));
        prepare();
    }

    /** Warms the judge while the person thinks. The first move overtakes it. */
    private void prepare() {
        int asked = version.get();
        Puzzle puzzle = attempt.puzzle();
        worker.execute(() -> {
            versionAsked = asked;
            try {
                new Judge(puzzle, oracle()).prepare();
            } catch (UndecidedException | CancellationException ignored) {
                // A question that needs the same work will do it.
            }
        });
    }

    /** A legal action, while the attempt awaits one. */
    public void play(Move move) {
        Attempt played = attempt.play(move);
        show(played);
        if (played.stage() == Attempt.Stage.JUDGING) {
            ask(judge -> played.ruled(judge.rule(played.position(), played.turnsLeft() - 1)));
        }
    }

    /** Shows the next move of a reply, a refutation or the solution. */
    public void step() {
        // No new version: a hint that was asked for meanwhile still holds.
        attempt = attempt.step();
        listener.run();
    }

    public void takeBack() {
        show(attempt.takeBack(""));
    }

    public void hint() {
        withSolution(Attempt::hinted);
    }

    public void giveUp() {
        withSolution(Attempt::givenUp);
    }

    @Override
    public void close() {
        version.incrementAndGet();
        worker.shutdown();
    }

    private void withSolution(BiFunction<Attempt, List<Move>, Attempt> use) {
        Attempt asked = attempt;
        ask(judge -> {
            List<Move> solution = judge.solution(asked.turnStart(), asked.turnsLeft());
            return solution.isEmpty()
                    ? asked.takeBack("This puzzle is unsound: its goal cannot be met.")
                    : use.apply(asked, solution);
        });
    }

    private void ask(Function<Judge, Attempt> question) {
        int asked = version.incrementAndGet();
        Attempt before = attempt;
        thinking = true;
        worker.execute(() -> {
            versionAsked = asked;
            try {
                answer(asked, question.apply(new Judge(before.puzzle(), oracle())));
            } catch (UndecidedException tooDeep) {
                answer(asked, before.takeBack("The prover gave up: this puzzle is too deep to judge."));
            } catch (CancellationException overtaken) {
                // Nobody waits for the answer.
            }
        });
        listener.run();
    }

    private Oracle oracle() {
        if (oracle == null) {
            oracle = new Oracle(() -> version.get() != versionAsked);
        }
        return oracle;
    }

    private void answer(int asked, Attempt answered) {
        owner.execute(() -> {
            if (asked == version.get()) {
                // A miss is recorded at once, so that walking away does not undo it.
                if (!attempt.missed() && (answered.missed() || answered.stage() == Attempt.Stage.SOLVED)) {
                    keeper.record(entry, !answered.missed());
                }
                show(answered);
            }
        });
    }

    private void show(Attempt changed) {
        version.incrementAndGet();
        thinking = false;
        attempt = changed;
        listener.run();
    }
}
