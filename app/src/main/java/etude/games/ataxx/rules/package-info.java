/** The rules and notation of Ataxx. */
@NullMarked
package etude.games.ataxx.rules;

import org.jspecify.annotations.NullMarked;
