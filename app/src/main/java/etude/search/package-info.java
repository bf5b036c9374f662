/** The solver: a pruned search that estimates, and a sound prover beside it. Game-blind. */
@NullMarked
package etude.search;

import org.jspecify.annotations.NullMarked;
