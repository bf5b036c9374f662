/** Small parts that every panel shares: plain text, dialogs, icons and the theme's colours. */
@NullMarked
package etude.ui.widget;

import org.jspecify.annotations.NullMarked;
