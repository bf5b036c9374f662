/** Studies as immutable values: chapters, their move trees and notes, and the history of edits. Game-blind. */
@NullMarked
package etude.study;

import org.jspecify.annotations.NullMarked;
