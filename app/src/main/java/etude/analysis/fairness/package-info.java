/** The test of whether a start favours a side, by self-play. */
@NullMarked
package etude.analysis.fairness;

import org.jspecify.annotations.NullMarked;
