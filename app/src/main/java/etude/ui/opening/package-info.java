/** Growing an opening tree, checking a repertoire, and saying where a game left the tree. */
@NullMarked
package etude.ui.opening;

import org.jspecify.annotations.NullMarked;
