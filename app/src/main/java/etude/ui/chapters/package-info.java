/** The left column: a study's chapters and their tags, and the search across them. */
@NullMarked
package etude.ui.chapters;

import org.jspecify.annotations.NullMarked;
