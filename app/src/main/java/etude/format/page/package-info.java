/** Studies as web pages, and diagrams as image files. */
@NullMarked
package etude.format.page;

import org.jspecify.annotations.NullMarked;
