/** Solving, composing and mining puzzles. */
@NullMarked
package etude.ui.puzzle;

import org.jspecify.annotations.NullMarked;
