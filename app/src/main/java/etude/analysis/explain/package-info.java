/** Why a turn is good or bad, as facts about short lines that can be checked. */
@NullMarked
package etude.analysis.explain;

import org.jspecify.annotations.NullMarked;
