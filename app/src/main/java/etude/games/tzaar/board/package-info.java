/** The geometry of TZAAR, and its rules on a mutable bitboard. */
@NullMarked
package etude.games.tzaar.board;

import org.jspecify.annotations.NullMarked;
