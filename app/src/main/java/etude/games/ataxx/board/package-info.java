/** The geometry of Ataxx, and its rules on a mutable bitboard. */
@NullMarked
package etude.games.ataxx.board;

import org.jspecify.annotations.NullMarked;
