/** The frame: it lays out what the features hand it, and routes keys. It knows none of them. */
@NullMarked
package etude.ui.frame;

import org.jspecify.annotations.NullMarked;
