/** How other programs write TZAAR. */
@NullMarked
package etude.games.tzaar.records;

import org.jspecify.annotations.NullMarked;
