/** Playing against the solver. */
@NullMarked
package etude.ui.play;

import org.jspecify.annotations.NullMarked;
