/** Finds puzzles in games, and chooses among them for a pack. */
@NullMarked
package etude.puzzle.mine;

import org.jspecify.annotations.NullMarked;
