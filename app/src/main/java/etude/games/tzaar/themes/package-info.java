/** The ideas that TZAAR puzzles show. */
@NullMarked
package etude.games.tzaar.themes;

import org.jspecify.annotations.NullMarked;
