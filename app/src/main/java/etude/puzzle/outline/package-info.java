/** Why a proven win, or an only defence, works: its key, threats, defences and tries, in words and as a move tree. */
@NullMarked
package etude.puzzle.outline;

import org.jspecify.annotations.NullMarked;
