/** Drills and lessons in progress, and the revision of what was missed in them. */
@NullMarked
package etude.workspace.drill;

import org.jspecify.annotations.NullMarked;
