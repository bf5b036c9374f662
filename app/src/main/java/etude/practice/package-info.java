/** What all exercises share: the {@link etude.practice.Exercise} itself, the one grader, hints and feedback. */
@NullMarked
package etude.practice;

import org.jspecify.annotations.NullMarked;
