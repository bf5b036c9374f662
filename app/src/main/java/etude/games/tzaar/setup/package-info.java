/** Composing TZAAR starts, and finishing a tournament placement. */
@NullMarked
package etude.games.tzaar.setup;

import org.jspecify.annotations.NullMarked;
