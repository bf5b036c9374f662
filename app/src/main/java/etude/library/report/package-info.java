/** What a player's games in the library show: results, accuracy and recurring mistakes. */
@NullMarked
package etude.library.report;

import org.jspecify.annotations.NullMarked;
