/** What people do with the solver: analysing in the background, and playing against it. Game-blind. */
@NullMarked
package etude.analysis;

import org.jspecify.annotations.NullMarked;
