/** Composing a start position: the draft and its tools, layouts and presets, and the test of fairness. No Swing. */
@NullMarked
package etude.workspace.compose;

import org.jspecify.annotations.NullMarked;
