/** The window. This package only starts it and wires its features, each of which has a sub-package. */
@NullMarked
package etude.ui;

import org.jspecify.annotations.NullMarked;
