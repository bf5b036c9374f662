package etude.puzzle;

import etude.game.Line;
import java.util.function.Predicate;

/**
 * An idea that a puzzle's solution can show.
 *
 * @param id its name in files
 */
public record PuzzleTheme(String id, String title, Predicate<Line> shownBy) {}
