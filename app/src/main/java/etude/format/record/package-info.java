/** What the readers and writers of every format share. */
@NullMarked
package etude.format.record;

import org.jspecify.annotations.NullMarked;
