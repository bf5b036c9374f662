/** How Ataxx looks. */
@NullMarked
package etude.games.ataxx.view;

import org.jspecify.annotations.NullMarked;
