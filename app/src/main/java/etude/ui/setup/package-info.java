/** Set-up mode: a draft on a board of its own, between a gallery of layouts and the tools that change it. */
@NullMarked
package etude.ui.setup;

import org.jspecify.annotations.NullMarked;
