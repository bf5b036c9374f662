package etude.practice.exercises;

import etude.idea.Idea;
import etude.practice.course.LessonTask;
import etude.practice.progress.Card;
import etude.puzzle.Puzzle;
import java.util.List;
import java.util.Optional;

/**
 * One session's exercises, in the order of their parts.
 *
 * @param focus the idea that it trains
 * @param mistakes positions from the user's own games
 */
public record PracticePlan(
        Optional<Idea> focus, List<Card> due, List<LessonTask> lesson, List<Puzzle> puzzles, List<Card> mistakes) {
    public int size() {
        return due.size() + lesson.size() + puzzles.size() + mistakes.size();
    }
}
