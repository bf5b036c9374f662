/** The rules and notation of TZAAR. */
@NullMarked
package etude.games.tzaar.rules;

import org.jspecify.annotations.NullMarked;
