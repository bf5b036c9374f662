/** Collections of recorded games, in the library's file or in a study: listing, exploring and merging them. */
@NullMarked
package etude.library;

import org.jspecify.annotations.NullMarked;
