/** Shows why: an explanation's sentences and lines, tied to a board. */
@NullMarked
package etude.ui.explain;

import org.jspecify.annotations.NullMarked;
