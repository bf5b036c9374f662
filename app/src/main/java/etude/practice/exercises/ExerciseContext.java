package etude.practice.exercises;

import etude.game.Game;
import etude.game.Line;
import etude.idea.Idea;
import etude.practice.Grader;
import etude.practice.progress.ProgressStore;
import etude.puzzle.Tactics;
import etude.study.Chapter;
import etude.task.Worker;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What exercises work with.
 *
 * @param worker searches and writes for them
 * @param changed runs when an exercise has changed by itself, once the worker has finished
 */
public record ExerciseContext(
        Worker worker,
        Runnable changed,
        Grader grader,
        ProgressStore store,
        Function<Game, Tactics> tactics,
        Exits exits) {
    /**
     * Where an exercise can send the user.
     *
     * @param playFrom starts a game after a turn of the user's; it is given the moves up to that turn, and the turn
     */
    public record Exits(Consumer<Chapter> openInStudy, BiConsumer<Line, Line> playFrom, Consumer<Idea> themePuzzles) {}
}
