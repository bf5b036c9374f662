/** A player's report: results, accuracy and recurring mistakes. */
@NullMarked
package etude.ui.library.report;

import org.jspecify.annotations.NullMarked;
