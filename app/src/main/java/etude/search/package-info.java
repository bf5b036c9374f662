/** What a game gives the solver, and the terms that its estimating and its proving half share. */
@NullMarked
package etude.search;

import org.jspecify.annotations.NullMarked;
