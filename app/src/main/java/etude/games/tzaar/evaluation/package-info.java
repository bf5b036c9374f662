/** TZAAR as the solver sees it: what the model is shown, and what proofs may rely on. */
@NullMarked
package etude.games.tzaar.evaluation;

import org.jspecify.annotations.NullMarked;
