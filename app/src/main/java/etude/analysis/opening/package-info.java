/** Opening trees: growing one in a chapter, and looking positions up in it. */
@NullMarked
package etude.analysis.opening;

import org.jspecify.annotations.NullMarked;
