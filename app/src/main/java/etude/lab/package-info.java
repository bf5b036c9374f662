/** Where the solver is made and measured: self-play, training, matches and the benchmark. */
@NullMarked
package etude.lab;

import org.jspecify.annotations.NullMarked;
