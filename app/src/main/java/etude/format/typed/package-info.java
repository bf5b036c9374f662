/**
 * Finds games in text as people type it, and tells their moves from the prose around them. A PGN file is the tidiest case
 * of such text, and is read by the same pass.
 */
@NullMarked
package etude.format.typed;

import org.jspecify.annotations.NullMarked;
