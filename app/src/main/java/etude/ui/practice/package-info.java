/** The one mode that shows every exercise, the ways into it, the puzzle browser and the progress page. */
@NullMarked
package etude.ui.practice;

import org.jspecify.annotations.NullMarked;
