/** SGF, for the games that have a dialect of it. */
@NullMarked
package etude.format.sgf;

import org.jspecify.annotations.NullMarked;
