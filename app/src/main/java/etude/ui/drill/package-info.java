/** Drills, lessons and the progress page. */
@NullMarked
package etude.ui.drill;

import org.jspecify.annotations.NullMarked;
