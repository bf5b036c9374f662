/** What lines and moves are worth, always for the side to move where they start. */
@NullMarked
package etude.analysis.values;

import org.jspecify.annotations.NullMarked;
