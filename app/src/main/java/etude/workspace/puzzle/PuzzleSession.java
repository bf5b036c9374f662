package etude.workspace.puzzle;

import etude.analysis.explain.Explainer;
import etude.analysis.explain.Explanation;
import etude.game.Game;
import etude.game.Move;
import etude.puzzle.Attempt;
import etude.puzzle.Feedback;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleExplainer;
import etude.puzzle.PuzzleJudge;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.UndecidedException;
import etude.task.Monitor;
import etude.task.Worker;
import etude.text.Messages;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A sitting of puzzles: the attempt in hand, judged in the background, with its result recorded. It belongs to one
 * thread, on which it also calls its listener.
 */
public final class PuzzleSession implements AutoCloseable {
    private final Playlist playlist;
    private final ProgressKeeper keeper;

    private final Runnable listener;
    private final Function<Game, Explainer> explainers;
    private final Worker worker;

    // The worker's own.
    private @Nullable PuzzleSearch oracle;
    private Monitor asker = Monitor.NONE;

    private PuzzleEntry entry;
    private Attempt attempt;
    private int ratingAtStart;
    private boolean thinking;
    private @Nullable Explanation explanation;

    /** Begins with the playlist's next puzzle. */
    public PuzzleSession(
            Playlist playlist,
            ProgressKeeper keeper,
            Function<Game, Explainer> explainers,
            Executor owner,
            Runnable listener) {
        this.explainers = explainers;
        this.playlist = playlist;
        this.keeper = keeper;
        worker = new Worker("Puzzle judge", owner);
        this.listener = listener;
        entry = playlist.next(keeper.progress());
        attempt = Attempt.at(entry.puzzle());
        ratingAtStart = rating();
        prepare();
    }

    public Attempt attempt() {
        return attempt;
    }

    /** The explanation follows a ruling by a moment. It gives nothing away until the puzzle is over. */
    public Feedback feedback() {
        return attempt.feedback()
                .explained(explanation, attempt.isFinished() ? Feedback.Disclosure.ALL : Feedback.Disclosure.FAULT);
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
        Puzzle puzzle = attempt.puzzle();
        worker.start(monitor -> judge(puzzle, monitor).prepare(), ready -> {}, failure -> {});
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
        // Nothing is cancelled: a hint that was asked for meanwhile still holds.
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
        worker.close();
    }

    private void withSolution(BiFunction<Attempt, List<Move>, Attempt> use) {
        Attempt asked = attempt;
        ask(judge -> {
            List<Move> solution = judge.solution(asked.turnStart(), asked.turnsLeft());
            return solution.isEmpty()
                    ? asked.takeBack(Messages.get("puzzle.thisPuzzleIsUnsoundIts"))
                    : use.apply(asked, solution);
        });
    }

    private void ask(Function<PuzzleJudge, Attempt> question) {
        PuzzleEntry tried = entry;
        Attempt before = attempt;
        thinking = true;
        worker.start(
                monitor -> answer(question, tried, before, monitor),
                this::showAndExplain,
                failure -> show(before.takeBack(failure.message())));
        listener.run();
    }

    /** The ruling stands without an explanation, so one that fails is only logged. */
    private void showAndExplain(Attempt ruled) {
        show(ruled);
        Explainer explainer = explainers.apply(ruled.puzzle().game());
        worker.start(
                monitor -> new PuzzleExplainer(explainer, judge(ruled.puzzle(), monitor))
                        .explain(ruled, monitor::isCancelled),
                found -> found.ifPresent(why -> {
                    explanation = why;
                    listener.run();
                }),
                failure -> {});
    }

    /** The result is on the disk before it is shown, so no way of quitting loses it, and walking away undoes no miss. */
    private Attempt answer(
            Function<PuzzleJudge, Attempt> question, PuzzleEntry tried, Attempt before, Monitor monitor) {
        try {
            Attempt after = question.apply(judge(before.puzzle(), monitor));
            if (!before.missed()
                    && (after.missed() || after.stage() == Attempt.Stage.SOLVED)
                    && !monitor.isCancelled()) {
                keeper.record(tried, !after.missed());
            }
            return after;
        } catch (UndecidedException tooDeep) {
            return before.takeBack(Messages.get("puzzle.proverGaveUp"));
        }
    }

    private PuzzleJudge judge(Puzzle puzzle, Monitor monitor) {
        asker = monitor;
        if (oracle == null) {
            oracle = new PuzzleSearch(() -> asker.isCancelled());
        }
        return new PuzzleJudge(puzzle, oracle);
    }

    private void show(Attempt changed) {
        worker.cancel();
        thinking = false;
        explanation = null;
        attempt = changed;
        listener.run();
    }
}
