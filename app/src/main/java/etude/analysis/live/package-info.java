/** The solver that follows a cursor: its best lines and every move's value, found side by side and made to agree. */
@NullMarked
package etude.analysis.live;

import org.jspecify.annotations.NullMarked;
