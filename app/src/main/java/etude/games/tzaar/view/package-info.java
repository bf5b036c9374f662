/** How TZAAR looks. */
@NullMarked
package etude.games.tzaar.view;

import org.jspecify.annotations.NullMarked;
