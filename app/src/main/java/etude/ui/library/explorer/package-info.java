/** The page beside the board that shows what was played in the position at the cursor. */
@NullMarked
package etude.ui.library.explorer;

import org.jspecify.annotations.NullMarked;
