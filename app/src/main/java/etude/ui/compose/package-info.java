/** The puzzle composer, and the commands that make puzzles from a study. */
@NullMarked
package etude.ui.compose;

import org.jspecify.annotations.NullMarked;
