/** A game against the solver, with no Swing. */
@NullMarked
package etude.workspace.play;

import org.jspecify.annotations.NullMarked;
