package etude.practice.exercises;

import etude.practice.course.LessonTask;
import etude.practice.progress.Card;
import etude.puzzle.Puzzle;
import java.util.List;

/**
 * One session's exercises, in the order of their parts.
 *
 * @param mistakes positions from the user's own games
 */
public record PracticePlan(List<Card> due, List<LessonTask> lesson, List<Puzzle> puzzles, List<Card> mistakes) {
    public int size() {
        return due.size() + lesson.size() + puzzles.size() + mistakes.size();
    }
}
