/** Makes a puzzle of a position, and repairs one that is unsound. */
@NullMarked
package etude.puzzle.compose;

import org.jspecify.annotations.NullMarked;
