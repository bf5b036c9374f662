/** TZAAR: rules, notation, evaluation and puzzle themes. */
@NullMarked
package etude.tzaar;

import org.jspecify.annotations.NullMarked;
