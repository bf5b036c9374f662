/** The provers and their table. Only they may say that a position is won, lost or drawn. */
@NullMarked
package etude.search.proof;

import org.jspecify.annotations.NullMarked;
