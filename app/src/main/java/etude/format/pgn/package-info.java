/** PGN, and all looser text of its kind: positions and moves as people type them, with prose between. */
@NullMarked
package etude.format.pgn;

import org.jspecify.annotations.NullMarked;
