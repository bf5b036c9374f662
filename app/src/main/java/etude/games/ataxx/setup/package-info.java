/** Composing Ataxx starts. */
@NullMarked
package etude.games.ataxx.setup;

import org.jspecify.annotations.NullMarked;
