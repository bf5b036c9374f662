/** What the explorer, the game table and the report share: changing the library, opening its games, and bars of results. */
@NullMarked
package etude.ui.library;

import org.jspecify.annotations.NullMarked;
