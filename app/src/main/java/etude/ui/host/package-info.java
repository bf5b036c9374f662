/** The board with all that belongs to it wherever it stands: orientation, counts, typed moves and overlays. */
@NullMarked
package etude.ui.host;

import org.jspecify.annotations.NullMarked;
