/** The solver's panel. */
@NullMarked
package etude.ui.solver;

import org.jspecify.annotations.NullMarked;
