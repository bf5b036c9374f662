/** The ideas of TZAAR, each with its detection and its sentences, and the counts that they share. */
@NullMarked
package etude.games.tzaar.ideas;

import org.jspecify.annotations.NullMarked;
