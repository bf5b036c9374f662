/**
 * The board: a view that shows a {@link etude.diagram.Scene} and reports what the user does on it, and the painters that
 * also draw thumbnails and diagrams. Knows no workspace.
 */
@NullMarked
package etude.ui.board;

import org.jspecify.annotations.NullMarked;
