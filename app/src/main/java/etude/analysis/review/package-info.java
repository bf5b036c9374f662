/** Reviewing a recorded game: evaluating every turn, judging it, and writing the findings into the chapter. */
@NullMarked
package etude.analysis.review;

import org.jspecify.annotations.NullMarked;
