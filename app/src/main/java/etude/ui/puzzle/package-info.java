/** Browsing and solving puzzles. */
@NullMarked
package etude.ui.puzzle;

import org.jspecify.annotations.NullMarked;
