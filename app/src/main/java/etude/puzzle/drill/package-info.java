/** What drills ask, how answers are judged, and when a miss comes back. */
@NullMarked
package etude.puzzle.drill;

import org.jspecify.annotations.NullMarked;
