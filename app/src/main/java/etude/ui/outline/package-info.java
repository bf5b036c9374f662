/** The outline of a win beside a board, as puzzles, Why? and the composer show it. */
@NullMarked
package etude.ui.outline;

import org.jspecify.annotations.NullMarked;
