/** The cards that come back, the puzzle rating, and the one store that keeps both. */
@NullMarked
package etude.practice.progress;

import org.jspecify.annotations.NullMarked;
