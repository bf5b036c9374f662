/** The solver, which runs the pruned search and the provers in turn and reports what both have found. */
@NullMarked
package etude.search.solver;

import org.jspecify.annotations.NullMarked;
