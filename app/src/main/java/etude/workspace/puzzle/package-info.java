/** Puzzles being browsed and solved, and the file that keeps a person's progress. No Swing. */
@NullMarked
package etude.workspace.puzzle;

import org.jspecify.annotations.NullMarked;
