/** Joins puzzles to the pages that hand them on, which know neither the prover nor the solver. */
@NullMarked
package etude.workspace.share;

import org.jspecify.annotations.NullMarked;
