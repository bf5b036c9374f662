/** The ideas of TZAAR's tournament placement. Each tells one part of the difference between two layouts' scores. */
@NullMarked
package etude.games.tzaar.placement;

import org.jspecify.annotations.NullMarked;
