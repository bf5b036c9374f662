/** TZAAR, behind its one module. */
@NullMarked
package etude.games.tzaar;

import org.jspecify.annotations.NullMarked;
