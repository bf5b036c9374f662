/** PGN's own syntax: tags, comments with their commands, and the writer. */
@NullMarked
package etude.format.pgn;

import org.jspecify.annotations.NullMarked;
