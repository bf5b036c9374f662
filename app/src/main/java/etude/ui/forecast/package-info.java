/** The forecast on a study's board. */
@NullMarked
package etude.ui.forecast;

import org.jspecify.annotations.NullMarked;
