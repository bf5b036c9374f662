package etude.diagram;

import static etude.diagram.Geometry.translucent;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Paints badges and labels, and remembers where, so that the arrows' numbers can keep clear of them. */
final class BadgePainter {
    private static final double CLEARANCE = 0.34;
    private static final int LONGEST_WORD = 8;
    /** A bold character's width in font sizes. It cannot be measured, since an SVG's font is the reader's. */
    private static final double CHARACTER = 0.68;

    private final Surface surface;
    private final List<Point2D> taken = new ArrayList<>();

    BadgePainter(Surface surface) {
        this.surface = surface;
    }

    void reserve(Point2D point) {
        taken.add(point);
    }

    /** The first of the places that is clear, or else the least crowded. */
    Point2D clearest(List<Point2D> places) {
        return Collections.max(
                places,
                Comparator.comparingDouble(
                        place -> taken.stream().mapToDouble(place::distance).reduce(CLEARANCE, Math::min)));
    }

    /** Text on a plate, which has corners so that it is not taken for a piece. */
    void paintPlate(Point2D at, String text, double size, Color fill, Color ink, Color edge) {
        double width = size * Math.max(1.3, CHARACTER * length(text) + (text.endsWith("%") ? 0.75 : 0.45));
        Shape plate = Geometry.rounded(at, width, 1.36 * size, 0.34 * size);
        surface.fill(plate, fill);
        surface.stroke(plate, edge, 0.022);
        surface.text(text, at.getX(), at.getY(), size, ink);
        reserve(Geometry.shifted(at, 0.65 * size - width / 2, 0));
        reserve(Geometry.shifted(at, width / 2 - 0.65 * size, 0));
    }

    void paintPlate(Point2D at, String text, double size, Color fill) {
        paintPlate(at, text, size, fill, OverlayColours.against(fill), translucent(OverlayColours.against(fill), 0.85));
    }

    /** An action's place in a line. It is a diamond, since heights are round and values are plates. */
    void paintStep(Point2D at, int number, Color fill) {
        Shape diamond = Geometry.regular(at, 4, 0.21, 0, 0.05);
        surface.fill(diamond, fill);
        surface.stroke(diamond, OverlayColours.against(fill), 0.018);
        surface.text(Integer.toString(number), at.getX(), at.getY(), 0.22, OverlayColours.against(fill));
        reserve(at);
    }

    /** A user's text, shrunk and then cut to about a cell's width. */
    void paintWord(Point2D at, String text, Color fill) {
        String word = text.replaceAll("\\p{Cntrl}", " ").strip();
        if (length(word) > LONGEST_WORD) {
            word = word.substring(0, word.offsetByCodePoints(0, LONGEST_WORD - 1)) + "…";
        }
        paintPlate(at, word, Math.min(0.36, 0.96 / (CHARACTER * length(word) + 0.45)), fill);
    }

    /** @param sign what it bears if it has no text */
    void paintBadge(Point2D at, Color fill, String text, @Nullable Shape sign) {
        Color ink = OverlayColours.against(fill);
        surface.fill(Geometry.circle(at, 0.18), fill);
        surface.stroke(Geometry.circle(at, 0.18), ink, 0.02);
        if (text.isEmpty() && sign != null) {
            surface.stroke(sign, ink, 0.045);
        } else {
            surface.text(text, at.getX(), at.getY(), 0.234, ink);
        }
        reserve(at);
    }

    private static int length(String text) {
        return text.codePointCount(0, text.length());
    }
}
