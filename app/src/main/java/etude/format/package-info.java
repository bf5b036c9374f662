/** Reading and writing studies, game records and positions. The games bring their own dialects. */
@NullMarked
package etude.format;

import org.jspecify.annotations.NullMarked;
