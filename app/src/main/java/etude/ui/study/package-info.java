/** Reading and editing the study in front: its board, the steps through it, and the edits of moves. */
@NullMarked
package etude.ui.study;

import org.jspecify.annotations.NullMarked;
