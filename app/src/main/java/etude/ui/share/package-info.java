/** Exporting studies and diagrams. */
@NullMarked
package etude.ui.share;

import org.jspecify.annotations.NullMarked;
