/** The game table, of the library or of a study's chapters, and what can be done with its rows. */
@NullMarked
package etude.ui.library.table;

import org.jspecify.annotations.NullMarked;
