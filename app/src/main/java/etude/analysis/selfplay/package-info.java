/** Games between programs, and what their results show. */
@NullMarked
package etude.analysis.selfplay;

import org.jspecify.annotations.NullMarked;
