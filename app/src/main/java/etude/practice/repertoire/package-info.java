/** Checks a chapter as one side's repertoire: what it does not answer, where it errs, and where the user's games left it. */
@NullMarked
package etude.practice.repertoire;

import org.jspecify.annotations.NullMarked;
