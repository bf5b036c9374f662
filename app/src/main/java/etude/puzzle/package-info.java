/** Puzzles' goals, and the judge of the turns that are tried. It knows no game in particular. */
@NullMarked
package etude.puzzle;

import org.jspecify.annotations.NullMarked;
