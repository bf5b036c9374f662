/** Builds the portable application and the host's package. It runs at build time only. */
@NullMarked
package etude.installer;

import org.jspecify.annotations.NullMarked;
