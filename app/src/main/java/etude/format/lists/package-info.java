/** Position text, alone, in lists and amid other words. */
@NullMarked
package etude.format.lists;

import org.jspecify.annotations.NullMarked;
