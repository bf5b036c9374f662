/** The measures of Ataxx, and its players' words for them. */
@NullMarked
package etude.games.ataxx.reasons;

import org.jspecify.annotations.NullMarked;
