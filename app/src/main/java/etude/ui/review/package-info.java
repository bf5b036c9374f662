/** Reviewing a game. */
@NullMarked
package etude.ui.review;

import org.jspecify.annotations.NullMarked;
