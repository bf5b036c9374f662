/** Work in the background: cancelling, progress, stale results and logged failures. */
@NullMarked
package etude.task;

import org.jspecify.annotations.NullMarked;
