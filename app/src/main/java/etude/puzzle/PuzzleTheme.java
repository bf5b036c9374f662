package etude.puzzle;

import etude.game.Line;
import java.util.function.Predicate;

/**
 * An idea that a puzzle's solution can show.
 *
 * @param id its name in files
 * @param advice what to take from it into one's own games
 * @param shownBy asked of a win's main line, or else of the key and the solver's next turns
 */
public record PuzzleTheme(String id, String title, String advice, Predicate<Line> shownBy) {}
