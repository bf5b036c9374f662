/** The study file. */
@NullMarked
package etude.format.json;

import org.jspecify.annotations.NullMarked;
