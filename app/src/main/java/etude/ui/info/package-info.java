/** What stands beside the board: the counts, the status in words, Pass, and the pieces left to place. */
@NullMarked
package etude.ui.info;

import org.jspecify.annotations.NullMarked;
