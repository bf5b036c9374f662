/** What a game gives the rest of Etude, and the list that hands it down. */
@NullMarked
package etude.module;

import org.jspecify.annotations.NullMarked;
