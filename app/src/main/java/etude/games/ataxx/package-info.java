/** Ataxx, behind its one module. */
@NullMarked
package etude.games.ataxx;

import org.jspecify.annotations.NullMarked;
