package etude.practice.course;

import etude.game.Line;
import etude.puzzle.Puzzle;
import etude.study.Chapter;

/**
 * One chapter of a lesson.
 *
 * @param id from the position and the first turn, so that a tick outlives a change of words or of order
 */
public record LessonTask(Chapter chapter, String id) {
    public static LessonTask of(Chapter chapter) {
        Line turn = Line.firstTurnOf(chapter.start(), chapter.root().mainLine());
        return new LessonTask(
                chapter, "lesson " + Puzzle.fingerprint(turn.start()) + " " + Puzzle.fingerprint(turn.end()));
    }
}
