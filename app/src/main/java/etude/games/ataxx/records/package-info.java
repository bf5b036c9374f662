/** How other programs write Ataxx. */
@NullMarked
package etude.games.ataxx.records;

import org.jspecify.annotations.NullMarked;
