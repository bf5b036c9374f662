/** The pruned search. It finds good moves and estimates who is ahead, and proves nothing. */
@NullMarked
package etude.search.estimate;

import org.jspecify.annotations.NullMarked;
