/** The solver's panel, evaluation bar, arrows and settings. */
@NullMarked
package etude.ui.solver;

import org.jspecify.annotations.NullMarked;
