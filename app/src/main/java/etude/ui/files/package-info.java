/** Getting studies into and out of the window, without ever losing one. */
@NullMarked
package etude.ui.files;

import org.jspecify.annotations.NullMarked;
