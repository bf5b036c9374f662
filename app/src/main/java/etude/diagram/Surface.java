package etude.diagram;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.util.function.Consumer;

/** What the painters draw on: the screen, an image or an SVG document. The unit is the distance between two cells. */
public interface Surface {
    /** How far below its middle a line of digits has its baseline, in font sizes. */
    double BASELINE = 0.36;

    void fill(Shape shape, Color colour);

    /** Fills with a gradient from the shape's top to its bottom. */
    void fill(Shape shape, Color top, Color bottom);

    /** Draws an outline with round ends and corners. */
    void stroke(Shape shape, Color colour, double width);

    /** Writes bold text centred on a point. */
    void text(String text, double x, double y, double size, Color colour);

    /**
     * Places a figure that is drawn round the origin.
     *
     * @param identity equal for figures that look the same, so that a surface need draw each only once
     */
    void stamp(Object identity, Consumer<Surface> figure, AffineTransform place, double opacity);
}
