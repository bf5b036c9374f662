/** Playing against the solver from the cursor's position. */
@NullMarked
package etude.ui.play;

import org.jspecify.annotations.NullMarked;
