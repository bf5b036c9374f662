/** Ideas: what one is, how one is found in a turn, and the explanation that leads with it. */
@NullMarked
package etude.idea;

import org.jspecify.annotations.NullMarked;
