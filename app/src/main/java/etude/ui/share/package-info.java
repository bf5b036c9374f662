/** Taking work out of Etude: diagrams, game records, and a study as a web page. */
@NullMarked
package etude.ui.share;

import org.jspecify.annotations.NullMarked;
