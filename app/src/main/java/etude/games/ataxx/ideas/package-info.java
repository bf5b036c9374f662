/** The ideas of Ataxx, one class each, and the counts and sentences that they share. */
@NullMarked
package etude.games.ataxx.ideas;

import org.jspecify.annotations.NullMarked;
