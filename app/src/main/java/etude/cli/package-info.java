/** The commands. Each parses its arguments, calls the packages below and prints. */
@NullMarked
package etude.cli;

import org.jspecify.annotations.NullMarked;
