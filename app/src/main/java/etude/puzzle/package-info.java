/** Puzzles: their goals, judging attempts, checking soundness, composing, mining and progress. Game-blind. */
@NullMarked
package etude.puzzle;

import org.jspecify.annotations.NullMarked;
