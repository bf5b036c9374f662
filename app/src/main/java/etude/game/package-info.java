/** What every game has: positions, moves, drafts and outcomes. Knows no game in particular. */
@NullMarked
package etude.game;

import org.jspecify.annotations.NullMarked;
