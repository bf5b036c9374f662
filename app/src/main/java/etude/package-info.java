/** The entry point, and the one place where the games are listed. The Java packages are internal. */
@NullMarked
package etude;

import org.jspecify.annotations.NullMarked;
