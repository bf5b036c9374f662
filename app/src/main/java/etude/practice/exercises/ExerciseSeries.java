package etude.practice.exercises;

import etude.game.Move;
import etude.idea.Idea;
import etude.practice.Exercise;
import etude.practice.Prompt;
import etude.practice.course.Lesson;
import etude.practice.course.LessonTask;
import etude.practice.progress.Card;
import etude.practice.progress.Playlist;
import etude.puzzle.Puzzle;
import etude.study.Chapter;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import javax.swing.Action;

/** Short exercises one after another: puzzles, the lessons of a course, a game's mistakes, the cards that are due, or a plan of several kinds. */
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

    /** The theme is the idea that they were chosen for, if any. */
    public static Exercise ofPuzzles(
            ExerciseContext context, Playlist playlist, Optional<Idea> theme, Runnable allPuzzles) {
        return new ExerciseSeries(context, playlist.size(), 0, (series, i) -> {
            Puzzle next = playlist.next(context.store().latest().puzzles()).puzzle();
            return new Step(new PuzzleExercise(context, next, theme), "", Map.of(Action.ALL_PUZZLES, allPuzzles));
        });
    }

    /** A study's chapters, each a lesson. */
    public static Exercise ofLessons(ExerciseContext context, List<Chapter> lessons, int first) {
        return ofChapters(context, lessons, first, i -> Messages.get("practice.lesson.place", i + 1, lessons.size()));
    }

    /** The tasks of a course's lessons, beginning with one of them. */
    public static Exercise ofCourse(ExerciseContext context, List<Lesson> lessons, LessonTask first) {
        List<LessonTask> tasks = new ArrayList<>();
        List<String> places = new ArrayList<>();
        for (Lesson lesson : lessons) {
            int count = lesson.tasks().size();
            for (int i = 0; i < count; i++) {
                tasks.add(lesson.tasks().get(i));
                places.add(
                        count == 1
                                ? Messages.get("practice.lesson.place", lessons.indexOf(lesson) + 1, lessons.size())
                                : Messages.get("practice.lesson.task", lesson.title(), i + 1, count));
            }
        }
        return ofChapters(context, tasks.stream().map(LessonTask::chapter).toList(), tasks.indexOf(first), places::get);
    }

    private static Exercise ofChapters(
            ExerciseContext context, List<Chapter> chapters, int first, IntFunction<String> place) {
        return new ExerciseSeries(
                context,
                chapters.size(),
                first,
                (series, i) -> new Step(
                        new LessonExercise(context, chapters.get(i)),
                        place.apply(i),
                        i == 0 ? Map.of() : Map.of(Action.PREVIOUS, () -> series.goTo(i - 1))));
    }

    /** The plan must not be empty. */
    public static Exercise ofPlan(ExerciseContext context, PracticePlan plan) {
        int size = plan.size();
        List<IntFunction<Step>> steps = new ArrayList<>();
        plan.due()
                .forEach(card ->
                        steps.add(place -> revising(context, card, Messages.get("coach.place.card", place, size))));
        plan.lesson()
                .forEach(task -> steps.add(place -> new Step(
                        new LessonExercise(context, task.chapter()),
                        Messages.get("coach.place.lesson", place, size),
                        Map.of())));
        plan.puzzles()
                .forEach(puzzle -> steps.add(place -> new Step(
                        new PuzzleExercise(context, puzzle, plan.focus()),
                        Messages.get("coach.place.puzzle", place, size),
                        Map.of())));
        plan.mistakes()
                .forEach(card -> steps.add(place -> new Step(
                        new MistakeExercise(context, card),
                        Messages.get("coach.place.mistake", place, size),
                        Map.of())));
        return new ExerciseSeries(context, size, 0, (series, i) -> steps.get(i).apply(i + 1));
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
        return new ExerciseSeries(
                context,
                cards.size(),
                0,
                (series, i) ->
                        revising(context, cards.get(i), Messages.get("practice.revise.place", i + 1, cards.size())));
    }

    private static Step revising(ExerciseContext context, Card card, String place) {
        TurnExercise exercise = switch (card.kind()) {
            case PUZZLE -> new PuzzleExercise(context, new Puzzle(card.chapter()));
            case LINE -> new LinesExercise(context, card);
            case MISTAKE -> new MistakeExercise(context, card);
        };
        return new Step(exercise, place, Map.of(Action.FORGET, () -> exercise.forget(card)));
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
