/** The puzzle browser. */
@NullMarked
package etude.ui.puzzle;

import org.jspecify.annotations.NullMarked;
