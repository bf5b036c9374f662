/** Studies as web pages, puzzles as worksheets, and diagrams and lines as image files. */
@NullMarked
package etude.format.page;

import org.jspecify.annotations.NullMarked;
