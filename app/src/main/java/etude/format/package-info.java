/**
 * Studies and game records as files and text. {@link etude.format.StudyReader} reads every format, {@link
 * etude.format.StudyFormat} writes, and {@link etude.format.io.SafeFiles} never leaves half a file.
 */
@NullMarked
package etude.format;

import org.jspecify.annotations.NullMarked;
