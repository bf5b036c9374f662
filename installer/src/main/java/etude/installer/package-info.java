/** Builds the portable application and the platform's package. It runs at build time only. */
@NullMarked
package etude.installer;

import org.jspecify.annotations.NullMarked;
