package etude.practice.exercises;

import etude.game.Line;
import etude.game.Move;
import etude.idea.Explanation;
import etude.idea.Explanation.Conclusion;
import etude.practice.Exercise;
import etude.practice.Feedback;
import etude.practice.Feedback.Tone;
import etude.practice.Grade;
import etude.practice.Hint;
import etude.practice.Prompt;
import etude.practice.progress.Card;
import etude.puzzle.UndecidedException;
import etude.study.Shape;
import etude.task.Failure;
import etude.task.Job;
import etude.task.Monitor;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What every exercise does in the same way: it asks for a turn, waits until that is whole, has it checked in the background,
 * and shows the outcome. Hints and take-backs are here too. A subclass says what is right.
 */
abstract class TurnExercise implements Exercise {
    enum Stage {
        ASKING,
        WAITING,
        /** A turn that was not accepted is on the board. */
        REJECTED,
        /** Nothing more is asked here. */
        ANSWERED
    }

    final ExerciseContext context;

    private Stage stage = Stage.ASKING;
    private Line lead;
    private Line turn;
    private List<Move> reply = List.of();
    private Feedback feedback;
    private List<Shape> hintShapes = List.of();

    /** The hints that are still to come. They hold for as long as {@link #hintedTurn} is on the board. */
    private List<Hint> hints = List.of();

    private Line hintedTurn;

    /** Starts the job whose result is still to come, if there is one. */
    private @Nullable Runnable unfinished;

    /** @param lead the moves up to the first turn that is asked for */
    TurnExercise(ExerciseContext context, Line lead) {
        this.context = context;
        this.lead = lead;
        turn = Line.at(lead.end());
        hintedTurn = turn;
        feedback = Feedback.of(Tone.NEUTRAL, Messages.get("practice.yourTurn"));
    }

    /** Decides on the user's turn, and goes on by {@link #ask}, {@link #show} or {@link #inBackground}. */
    abstract void check(Line tried);

    abstract Prompt.Captions captions();

    /** Adds the actions that are particular to this exercise. */
    abstract void addActions(Map<Action, Runnable> actions);

    /** Whether these actions are ready to be checked. */
    boolean isComplete(Line begun) {
        return begun.endsTurn();
    }

    /** What to say of half a turn. It must not pass judgement. */
    String commentOn(Line begun) {
        return "";
    }

    /** Is called whenever the user is asked to move, and may start work by {@link #meanwhile}. */
    void workAhead() {}

    /** Those that show besides a hint's. */
    List<Shape> shapes() {
        return List.of();
    }

    final Stage stage() {
        return stage;
    }

    /** The moves up to the user's turn. */
    final Line lead() {
        return lead;
    }

    /** What the user has played of the turn. */
    final Line turn() {
        return turn;
    }

    final Line line() {
        return lead.then(turn.moves()).then(reply);
    }

    final Feedback feedback() {
        return feedback;
    }

    @Override
    public final void play(Move move) {
        if (stage != Stage.ASKING) {
            return;
        }
        Line longer = turn.then(move);
        if (isComplete(longer)) {
            show(Stage.WAITING, longer, List.of(), Feedback.CHECKING);
            check(longer);
        } else {
            showAsking(longer, commentOn(longer));
        }
    }

    /** Asks for a turn at the end of other moves. */
    final void ask(Line next, Feedback said) {
        moveOn(Stage.ASKING, next, said);
    }

    final void ask(Line next) {
        ask(next, Feedback.of(Tone.NEUTRAL, Messages.get("practice.yourTurn")));
    }

    /** Leaves the turn in hand behind, and shows the end of other moves. */
    final void moveOn(Stage changed, Line next, Feedback said) {
        lead = next;
        hints = List.of();
        show(changed, Line.at(next.end()), List.of(), said);
    }

    /** Shows a turn after the lead, and the moves that follow it. Work in the background is dropped. */
    final void show(Stage changed, Line shown, List<Move> following, Feedback said) {
        context.worker().cancel();
        unfinished = null;
        stage = changed;
        turn = shown;
        reply = following;
        feedback = said;
        hintShapes = List.of();
        if (changed == Stage.ASKING) {
            workAhead();
        }
    }

    /** Changes the feedback, and nothing else. */
    final void say(Feedback said) {
        feedback = said;
    }

    /** Leaves a wrong turn on the board, and plays and explains its refutation if it has one. */
    final void reject(Grade grade, Feedback said) {
        if (grade.isRefuted()) {
            show(Stage.REJECTED, turn, grade.reply(), said);
            explainWrong(grade);
        } else {
            show(Stage.REJECTED, turn, List.of(), said);
        }
    }

    /** Adds what Why? says against the turn on the board, once that is ready; or the grade's line, if Why? sees no fault. */
    final void explainWrong(Grade grade) {
        explain(
                turn,
                why -> Stream.of(why, grade.explanation())
                        .filter(found -> found.conclusion() == Conclusion.WORSE)
                        .findFirst()
                        .ifPresent(found -> say(feedback.withFaultOf(found))));
    }

    /** Adds what Why? says for a right turn, and then for the same side's later turns of the line, where it gives a reason. */
    final void explainRight(Line right) {
        explainRight(right, () -> {});
    }

    final void explainRight(Line right, Runnable then) {
        explainInTurn(right.turns(), (shown, why) -> shown.withMeritOf(why, right), then);
    }

    private void explainInTurn(List<Line> turns, BiFunction<Feedback, Explanation, Feedback> add, Runnable then) {
        explain(turns.get(0), why -> {
            if (why.conclusion() == Conclusion.BEST && !why.reasons().isEmpty()) {
                say(add.apply(feedback, why));
            }
            if (turns.size() > 2) {
                explainInTurn(turns.subList(2, turns.size()), Feedback::withLaterTurnOf, then);
            } else {
                then.run();
            }
        });
    }

    final void explain(Line asked, Consumer<Explanation> then) {
        meanwhile(monitor -> {
            Explanation why = context.grader().explain(asked, monitor);
            return () -> then.accept(why);
        });
    }

    /**
     * Says at once that the turn is wrong, and adds its refutation when the grader has one.
     *
     * @param ifPlayable is added instead if it has none
     */
    final void rejectAndRefute(String headline, String words, String ifPlayable) {
        Line tried = turn;
        show(Stage.REJECTED, tried, List.of(), Feedback.of(Tone.BAD, headline, words));
        meanwhile(monitor -> {
            Grade grade = context.grader().grade(tried, monitor);
            // No placement loses enough to be refuted, yet the solver does find fault with some.
            boolean isMisplaced =
                    tried.start().isLayingOut() && grade.explanation().conclusion() == Explanation.Conclusion.WORSE;
            String more = grade.isRefuted() ? grade.lossInWords() : isMisplaced ? "" : ifPlayable;
            return () -> reject(grade, Feedback.of(Tone.BAD, headline, words, more));
        });
    }

    /** Goes back to the start of the turn. */
    final void retry(String words) {
        showAsking(Line.at(lead.end()), words);
    }

    private void showAsking(Line begun, String words) {
        String request = begun.isEmpty() ? Messages.get("practice.yourTurn") : Messages.get("practice.finishTurn");
        show(Stage.ASKING, begun, List.of(), Feedback.of(Tone.NEUTRAL, request, words));
    }

    /**
     * Waits for a job, which gives the step that shows its outcome. The job does all searching and recording, so a result is
     * on the disk before the user sees it. It must read nothing of this exercise that changes.
     */
    final void inBackground(Job<Runnable> job) {
        Feedback waiting =
                feedback.tone() == Tone.WAITING ? feedback : Feedback.of(Tone.WAITING, Messages.get("common.thinking"));
        show(Stage.WAITING, turn, reply, waiting);
        start(
                monitor -> {
                    try {
                        return job.run(monitor);
                    } catch (UndecidedException tooDeep) {
                        return () -> failed(Messages.get("practice.tooDeep"));
                    }
                },
                failure -> failed(Messages.get("practice.solverFailed", failure.message())));
    }

    void failed(String words) {
        retry(words);
    }

    /** Like {@link #inBackground}, for an extra that nobody waits for. Whatever the user does next overtakes it. */
    final void meanwhile(Job<Runnable> job) {
        start(job, logged -> {});
    }

    private void start(Job<Runnable> job, Consumer<Failure> failed) {
        unfinished = () ->
                context.worker().start(job, this::runAndTell, failure -> runAndTell(() -> failed.accept(failure)));
        unfinished.run();
    }

    @Override
    public final void resume() {
        if (unfinished != null && !context.worker().isBusy()) {
            unfinished.run();
        }
    }

    private void runAndTell(Runnable step) {
        unfinished = null;
        step.run();
        context.changed().run();
    }

    /** Finds lines that begin with a right turn, in the background. */
    interface Solutions {
        /** Is told what the user has played of the turn. */
        List<Line> find(Line begun, Monitor monitor);
    }

    /**
     * Gives the next hint. Half a turn is kept if it can become a right one, and otherwise taken back.
     *
     * @param written the author's own, which come first
     */
    final void hint(List<Hint> written, Solutions solutions) {
        Line begun = stage == Stage.ASKING ? turn : Line.at(lead.end());
        if (!hints.isEmpty() && begun.equals(hintedTurn)) {
            showHint(begun, hints);
            return;
        }
        inBackground(monitor -> {
            List<Line> found = solutions.find(begun, monitor);
            return () -> {
                if (found.isEmpty()) {
                    retry(Messages.get("practice.noSolution"));
                    return;
                }
                Line rest = found.stream()
                        .flatMap(solution -> Hint.restOf(solution, begun).stream())
                        .findFirst()
                        .orElse(found.get(0));
                boolean kept = rest.start().equals(begun.end());
                List<Hint> steps = new ArrayList<>(kept ? written : List.of());
                steps.addAll(Hint.toward(rest));
                showHint(kept ? begun : Line.at(lead.end()), steps);
            };
        });
    }

    private void showHint(Line begun, List<Hint> steps) {
        showAsking(begun, steps.get(0).text());
        hintShapes = steps.get(0).shapes();
        hintedTurn = begun;
        hints = steps.size() == 1 ? steps : steps.subList(1, steps.size());
    }

    /** Takes the card that this exercise asks about out of the queue, and ends the exercise. */
    final void forget(Card card) {
        Feedback said = Feedback.of(
                Tone.NEUTRAL, Messages.get("practice.revise.forgotten"), Messages.get("practice.revise.staysAway"));
        inBackground(monitor -> {
            context.store().forget(card);
            return () -> moveOn(Stage.ANSWERED, lead, said);
        });
    }

    /** Whether the user may ask for a hint. */
    final boolean isOpen() {
        return stage == Stage.ASKING || stage == Stage.REJECTED;
    }

    /** Nobody who has had enough should have to wait for a check. */
    final boolean mayGiveUp() {
        return stage != Stage.ANSWERED;
    }

    @Override
    public final Map<Action, Runnable> actions() {
        Map<Action, Runnable> actions = new EnumMap<>(Action.class);
        if (stage == Stage.REJECTED) {
            actions.put(Action.TRY_AGAIN, () -> retry(""));
        } else if (stage == Stage.ASKING && !turn.isEmpty()) {
            actions.put(Action.TAKE_BACK, () -> retry(""));
        }
        addActions(actions);
        return actions;
    }

    @Override
    public boolean isFinished() {
        return stage == Stage.ANSWERED;
    }

    @Override
    public final Prompt prompt() {
        List<Shape> all = new ArrayList<>(shapes());
        all.addAll(hintShapes);
        return new Prompt(captions(), line(), stage == Stage.ASKING, all, feedback);
    }
}
