/** Why one turn is better than another: two lines, and facts that tell them apart, put into words. */
@NullMarked
package etude.analysis.explain;

import org.jspecify.annotations.NullMarked;
