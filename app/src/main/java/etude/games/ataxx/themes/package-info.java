/** The ideas that Ataxx puzzles show. */
@NullMarked
package etude.games.ataxx.themes;

import org.jspecify.annotations.NullMarked;
