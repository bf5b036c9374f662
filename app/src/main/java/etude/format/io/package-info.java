/** Files as such: bytes to text, archives, limits, safe writing, and their errors in words. */
@NullMarked
package etude.format.io;

import org.jspecify.annotations.NullMarked;
