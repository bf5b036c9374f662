/** Scenes of a board and their drawing, on Java 2D or as SVG, with no components. */
@NullMarked
package etude.diagram;

import org.jspecify.annotations.NullMarked;
