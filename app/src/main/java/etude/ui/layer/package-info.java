/** Which one layer of analysis the board shows, and the place where that is chosen. */
@NullMarked
package etude.ui.layer;

import org.jspecify.annotations.NullMarked;
