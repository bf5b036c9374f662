/** Reviewing a game in the window: the graph, the tally, and going from one mistake to the next. */
@NullMarked
package etude.ui.review;

import org.jspecify.annotations.NullMarked;
