/** Replays one game's tokens under the rules: moves, their numbers, variations and notes. */
@NullMarked
package etude.format.movetext;

import org.jspecify.annotations.NullMarked;
