/** Checks that a puzzle is sound: its goal can be met, in one way, and its main line meets it. */
@NullMarked
package etude.puzzle.verify;

import org.jspecify.annotations.NullMarked;
