/** Leads from any mention of an idea to its lesson and its puzzles. */
@NullMarked
package etude.ui.idea;

import org.jspecify.annotations.NullMarked;
