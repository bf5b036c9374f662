/** The manual in the window, and About. */
@NullMarked
package etude.ui.help;

import org.jspecify.annotations.NullMarked;
