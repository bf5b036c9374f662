package etude.practice.exercises;

import etude.analysis.Level;
import etude.analysis.SolverCache;
import etude.analysis.SolverOptions;
import etude.analysis.review.ErrorSeverity;
import etude.game.Line;
import etude.game.Move;
import etude.game.Outcome;
import etude.game.Side;
import etude.practice.Feedback;
import etude.practice.Feedback.Tone;
import etude.practice.Grade;
import etude.practice.Prompt;
import etude.practice.progress.Card;
import etude.text.Messages;
import etude.text.OutcomeText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A game against the solver. With the coach on, it stops at a blunder of the user's. */
public final class GameExercise extends TurnExercise {
    public static final Feedback THINKING = Feedback.of(Tone.WAITING, Messages.get("play.thinking"));

    private final SolverOptions options;
    private final SolverCache solvers = new SolverCache();
    private final Random random = new Random();
    private Side user;
    private boolean resigned;
    private Level level;
    private boolean coached;
    private Consumer<SolverGame> listener = game -> {};

    /** The whole turn that the last hint led to. */
    private volatile @Nullable Line hinted;

    /** Goes on from the end of some moves, which are a part of the game. */
    public GameExercise(ExerciseContext context, Line begun, Side user, Level level, SolverOptions options) {
        super(context, begun);
        this.user = user;
        this.level = level;
        this.options = options;
        goOn(begun);
    }

    public SolverGame game() {
        return new SolverGame(line(), user, resigned);
    }

    /** Hears of every whole turn that stands, and of every take-back, resignation and change of sides. */
    public void onTurn(Consumer<SolverGame> changed) {
        listener = changed;
    }

    public Level level() {
        return level;
    }

    public void setLevel(Level changed) {
        level = changed;
    }

    public boolean isCoached() {
        return coached;
    }

    public void setCoached(boolean changed) {
        coached = changed;
    }

    public void restart() {
        resume(new SolverGame(Line.at(lead().start()), user, false));
    }

    private void resume(SolverGame game) {
        user = game.user();
        resigned = game.resigned();
        goOn(game.line());
    }

    /** Ends the game, asks the user or has the solver move, whichever is due. */
    private void goOn(Line line) {
        SolverGame game = new SolverGame(line, user, resigned);
        listener.accept(game);
        Optional<Outcome> outcome = game.outcome();
        if (outcome.isPresent()) {
            moveOn(Stage.ANSWERED, line, ending(outcome.get()));
        } else if (line.end().sideToMove() == user) {
            ask(line);
        } else {
            moveOn(Stage.WAITING, line, THINKING);
            Level strength = level;
            inBackground(monitor -> {
                List<Move> reply = strength.chooseTurn(solvers.get(options), line.end(), random, monitor::isCancelled);
                return () -> goOn(line.then(reply));
            });
        }
    }

    private Feedback ending(Outcome outcome) {
        String how = OutcomeText.of(outcome, lead().start().game());
        if (outcome.winner() == user) {
            return Feedback.of(Tone.GOOD, Messages.get("play.won"), how);
        }
        return Feedback.of(
                Tone.NEUTRAL, outcome.winner() == null ? Messages.get("play.drawn") : Messages.get("play.lost"), how);
    }

    @Override
    void check(Line tried) {
        Line lead = lead();
        Line played = line();
        if (!coached || needsNoGrade(tried)) {
            goOn(played);
            return;
        }
        String name = SolverGame.title(level);
        inBackground(monitor -> {
            Grade grade = context.grader().grade(tried, monitor);
            if (!grade.severity().equals(Optional.of(ErrorSeverity.BLUNDER))) {
                return () -> goOn(played);
            }
            context.store().miss(Card.ofMistake(name, lead, tried, grade.rival()));
            // The refutation is only drawn, and not played, since the user may yet play on.
            Feedback said = Feedback.of(Tone.BAD, Messages.get("play.blunder"), grade.lossInWords());
            return () -> {
                show(Stage.REJECTED, tried, List.of(), said);
                explainWrong(grade);
            };
        });
    }

    /** A turn that wins, that was forced, or that the grader itself gave as a hint. */
    private boolean needsNoGrade(Line tried) {
        boolean forced = tried.moves().size() == 1 && tried.start().legalMoves().size() == 1;
        return tried.endsInWin() || forced || tried.equals(hinted);
    }

    /** If it was the solver's turn, the user must not be asked for it. */
    @Override
    void failed(String words) {
        if (lead().end().sideToMove() == user) {
            retry(words);
        } else {
            say(Feedback.of(Tone.NEUTRAL, "", words));
        }
    }

    /** Hints lead to the grader's choice, whatever the level. */
    private void hint() {
        hint(List.of(), (begun, monitor) -> {
            Line best =
                    begun.then(context.grader().bestTurn(begun.end(), monitor).moves());
            // Its first action may be the user's own, and a search that was cut short vouches for nothing.
            hinted = begun.isEmpty() && !monitor.isCancelled() ? best : null;
            return List.of(best);
        });
    }

    @Override
    void addActions(Map<Action, Runnable> actions) {
        SolverGame game = game();
        actions.remove(Action.TRY_AGAIN);
        if (!game.takenBack().equals(game)) {
            actions.put(Action.TAKE_BACK, () -> resume(game.takenBack()));
        }
        if (stage() == Stage.REJECTED) {

            actions.put(Action.TAKE_BACK, () -> retry(""));
            actions.put(Action.PLAY_ON, () -> goOn(game.line()));
            if (feedback().explanation() == null || feedback().hidesRival()) {
                actions.put(
                        Action.SHOW_BETTER,
                        () -> explain(turn(), why -> say(feedback().withExplanation(why))));
            }
        } else if (!isFinished()) {
            if (stage() == Stage.ASKING) {
                actions.put(Action.HINT, this::hint);
            }
            actions.put(Action.SWITCH_SIDES, () -> resume(new SolverGame(game.line(), user.opponent(), false)));
            if (!game.line().isEmpty()) {
                actions.put(Action.RESIGN, () -> resume(new SolverGame(game.line(), user, true)));
            }
        }
    }

    @Override
    Prompt.Captions captions() {
        return Prompt.Captions.of(
                Messages.get("play.heading", lead().start().game().sideName(user)), "");
    }
}
