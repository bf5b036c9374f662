/** The word on a turn, as puzzles, games and drills all show it. */
@NullMarked
package etude.ui.feedback;

import org.jspecify.annotations.NullMarked;
