/** What a player's games in the library show: results, accuracy, recurring mistakes, and puzzles made of those. */
@NullMarked
package etude.library.report;

import org.jspecify.annotations.NullMarked;
