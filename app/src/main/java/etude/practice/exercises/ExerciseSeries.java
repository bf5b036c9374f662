package etude.practice.exercises;

import etude.game.Move;
import etude.practice.Exercise;
import etude.practice.Prompt;
import etude.practice.progress.Card;
import etude.practice.progress.Playlist;
import etude.puzzle.Puzzle;
import etude.study.Chapter;
import etude.text.Messages;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Short exercises one after another: puzzles, the lessons of a course, a game's mistakes, or the cards that are due. */
public final class ExerciseSeries implements Exercise {
    /**
     * @param place such as "Lesson 2 of 9"
     * @param extras actions of the series, besides going on
     */
    private record Step(TurnExercise exercise, String place, Map<Action, Runnable> extras) {}

    private final ExerciseContext context;
    private final int size;
    private final BiFunction<ExerciseSeries, Integer, Step> steps;
    private int index;
    private Step step;

    private ExerciseSeries(
            ExerciseContext context, int size, int first, BiFunction<ExerciseSeries, Integer, Step> steps) {
        this.context = context;
        this.size = size;
        this.steps = steps;
        index = first;
        step = steps.apply(this, first);
    }

    public static Exercise ofPuzzles(ExerciseContext context, Playlist playlist, Runnable allPuzzles) {
        return new ExerciseSeries(context, playlist.size(), 0, (series, i) -> {
            Puzzle next = playlist.next(context.store().latest().puzzles()).puzzle();
            return new Step(new PuzzleExercise(context, next), "", Map.of(Action.ALL_PUZZLES, allPuzzles));
        });
    }

    public static Exercise ofLessons(ExerciseContext context, List<Chapter> lessons, int first) {
        return new ExerciseSeries(context, lessons.size(), first, (series, i) -> {
            String place = Messages.get("practice.lesson.place", i + 1, lessons.size());
            return new Step(
                    new LessonExercise(context, lessons.get(i)),
                    place,
                    i == 0 ? Map.of() : Map.of(Action.PREVIOUS, () -> series.goTo(i - 1)));
        });
    }

    /** Each joins the queue only if it is missed again. */
    public static Exercise ofMistakes(ExerciseContext context, List<Card> cards) {
        return new ExerciseSeries(context, cards.size(), 0, (series, i) -> {
            String place = Messages.get("practice.mistake.place", i + 1, cards.size());
            return new Step(new MistakeExercise(context, cards.get(i)), place, Map.of());
        });
    }

    /** Cards of the queue, of any kinds. */
    public static Exercise ofCards(ExerciseContext context, List<Card> cards) {
        return new ExerciseSeries(context, cards.size(), 0, (series, i) -> {
            Card card = cards.get(i);
            TurnExercise exercise = switch (card.kind()) {
                case PUZZLE -> new PuzzleExercise(context, new Puzzle(card.chapter()));
                case LINE -> new LinesExercise(context, card);
                case MISTAKE -> new MistakeExercise(context, card);
            };
            return new Step(
                    exercise,
                    Messages.get("practice.revise.place", i + 1, cards.size()),
                    Map.of(Action.FORGET, () -> exercise.forget(card)));
        });
    }

    private boolean hasNext() {
        return index + 1 < size;
    }

    private void goTo(int changed) {
        context.worker().cancel();
        index = changed;
        step = steps.apply(this, index);
    }

    @Override
    public Prompt prompt() {
        Prompt own = step.exercise.prompt();
        return new Prompt(
                own.captions().withFirstStatus(step.place), own.line(), own.asking(), own.shapes(), own.feedback());
    }

    @Override
    public void play(Move move) {
        step.exercise.play(move);
    }

    @Override
    public Map<Action, Runnable> actions() {
        Map<Action, Runnable> actions = step.exercise.actions();
        if (hasNext()) {
            actions.put(step.exercise.isFinished() ? Action.NEXT : Action.SKIP, () -> goTo(index + 1));
        }
        actions.putAll(step.extras);
        return actions;
    }

    @Override
    public void resume() {
        step.exercise.resume();
    }

    @Override
    public boolean isFinished() {
        return !hasNext() && step.exercise.isFinished();
    }
}
