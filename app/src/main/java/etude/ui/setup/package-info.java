/** Composing a start position. */
@NullMarked
package etude.ui.setup;

import org.jspecify.annotations.NullMarked;
