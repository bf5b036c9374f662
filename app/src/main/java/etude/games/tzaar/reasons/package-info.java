/** The measures of TZAAR, and its players' words for them. */
@NullMarked
package etude.games.tzaar.reasons;

import org.jspecify.annotations.NullMarked;
