/** How a feature plugs into the window, without knowing the frame or any other feature. */
@NullMarked
package etude.ui.shell;

import org.jspecify.annotations.NullMarked;
