package etude.practice.exercises;

import etude.analysis.review.ErrorSeverity;
import etude.game.Line;
import etude.game.Side;
import etude.game.Symmetries;
import etude.idea.Explanation;
import etude.practice.Feedback;
import etude.practice.Feedback.Tone;
import etude.practice.Grade;
import etude.practice.Prompt;
import etude.practice.progress.Card;
import etude.study.Chapter;
import etude.text.Messages;
import java.util.List;
import java.util.Map;

/** The user goes through a game's main line as one side, with one guess at each turn that offers a choice. */
public final class GuessExercise extends TurnExercise {
    private static final int FULL_POINTS = 3;

    private final Chapter chapter;
    private final Line game;
    private final List<Line> turns;
    private Side side;
    private int index;
    private int guesses;
    private int points;

    /** Begins with the turn that follows so many moves of the main line, as the side that makes it. */
    public GuessExercise(ExerciseContext context, Chapter chapter, int moves) {
        super(context, Line.at(chapter.start()));
        this.chapter = chapter;
        game = new Line(chapter.start(), chapter.root().mainLine());
        turns = game.turns().stream().filter(Line::endsTurn).toList();
        int first = moves < game.moves().size()
                ? new Line(game.start(), game.moves().subList(0, moves + 1))
                                .turns()
                                .size()
                        - 1
                : 0;
        side = first < turns.size() ? turns.get(first).mover() : game.mover();
        askFrom(first < turns.size() ? first : 0);
    }

    private void askFrom(int first) {
        index = first;
        while (!isFinished() && !isAsked(turns.get(index))) {
            index++;
        }
        if (isFinished()) {
            String score = Messages.get("practice.guess.finalScore", points, guesses * FULL_POINTS);
            moveOn(Stage.ANSWERED, game, Feedback.of(Tone.NEUTRAL, Messages.get("practice.guess.end"), score));
        } else {
            ask(game.firstTurns(index));
        }
    }

    private boolean isAsked(Line turn) {
        return turn.mover() == side
                && (turn.moves().size() > 1 || turn.start().legalMoves().size() > 1);
    }

    @Override
    void check(Line tried) {
        Line played = turns.get(index);
        Line lead = lead();
        if (Symmetries.sameEnd(tried, played)) {
            score(FULL_POINTS);
            askFrom(index + 1);
            if (!isFinished()) {
                String words = Messages.get("practice.guess.goesOn", played.display());
                say(Feedback.of(Tone.GOOD, Messages.get("practice.guess.same"), words));
            }
            return;
        }
        inBackground(monitor -> {
            Grade grade = context.grader().grade(tried, monitor);
            Grade besideGame = context.grader().against(grade, played, monitor);
            if (toneOf(grade) == Tone.BAD) {
                context.store().miss(Card.ofMistake(chapter.name(), lead, tried, grade.rival()));
            }
            return () -> showGrade(grade, besideGame);
        });
    }

    private void showGrade(Grade grade, Grade besideGame) {
        String played = turns.get(index).display();
        int earned = besideGame.isGood() ? FULL_POINTS : pointsOf(grade);
        score(earned);
        String words = !grade.isGood() && besideGame.isGood()
                ? Messages.get("practice.guess.gameNoBetter", played, earned)
                : Messages.get("practice.guess.gameWent", played, earned);
        String headline = grade.severity()
                .map(ErrorSeverity::title)
                .orElse(
                        besideGame.isFarBetter()
                                ? Messages.get("practice.guess.better")
                                : Messages.get("practice.guess.good"));
        show(Stage.ANSWERED, turn(), List.of(), Feedback.of(toneOf(grade), headline, words));
        if (!grade.isGood()) {
            explain(turn(), why -> say(feedback().withExplanation(why)));
        } else if (grade.explanation().conclusion() == Explanation.Conclusion.BEST) {
            explainRight(turn());
        }
    }

    private static Tone toneOf(Grade grade) {
        return grade.severity()
                .map(severity -> severity == ErrorSeverity.INACCURACY ? Tone.DOUBTFUL : Tone.BAD)
                .orElse(Tone.GOOD);
    }

    private static int pointsOf(Grade grade) {
        return grade.severity()
                .map(severity -> switch (severity) {
                    case INACCURACY -> 2;
                    case MISTAKE -> 1;
                    case BLUNDER -> 0;
                })
                .orElse(FULL_POINTS);
    }

    private void score(int earned) {
        guesses++;
        points += earned;
    }

    @Override
    public boolean isFinished() {
        return index == turns.size();
    }

    @Override
    void addActions(Map<Action, Runnable> actions) {
        if (stage() == Stage.ASKING) {
            actions.put(Action.SKIP, () -> askFrom(index + 1));
            actions.put(Action.SWITCH_SIDES, () -> {
                side = side.opponent();
                askFrom(index);
            });
        } else if (stage() == Stage.ANSWERED && !isFinished()) {
            actions.put(Action.NEXT, () -> askFrom(index + 1));
        }
    }

    @Override
    Prompt.Captions captions() {
        long all = turns.stream().filter(this::isAsked).count();
        long done = turns.stream().limit(index).filter(this::isAsked).count();
        return Prompt.Captions.of(
                chapter.name(),
                Messages.get("practice.guess.task", chapter.game().sideName(side)),
                Messages.get("practice.guess.place", Math.min(done + 1, all), all),
                guesses == 0 ? "" : Messages.get("practice.guess.score", points, guesses * FULL_POINTS));
    }
}
