/** The move tree, laid out like a book, and the comment on the current move. */
@NullMarked
package etude.ui.tree;

import org.jspecify.annotations.NullMarked;
