/** Ataxx: rules, notation, evaluation and puzzle themes. */
@NullMarked
package etude.ataxx;

import org.jspecify.annotations.NullMarked;
