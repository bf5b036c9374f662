package etude.diagram;

import static etude.diagram.Geometry.towards;
import static etude.diagram.Geometry.translucent;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;

/** How an arrow looks, or the ring that stands for a move with no origin. */
record ArrowStyle(OverlayColours ink, Shaft shaft) {
    static final ArrowStyle OWN_PREVIEW = new ArrowStyle(OverlayColours.VIOLET, Shaft.THIN);
    static final ArrowStyle OTHER_PREVIEW = new ArrowStyle(OverlayColours.ORANGE, Shaft.THIN);

    enum Shaft {
        SOLID,
        THIN,
        HOLLOW,
        /** Dotted, or as a ring dashed. */
        BROKEN
    }

    static ArrowStyle of(MoveArrow.Role role) {
        return switch (role) {
            case BEST -> new ArrowStyle(OverlayColours.VIOLET, Shaft.SOLID);
            case ALTERNATIVE -> new ArrowStyle(OverlayColours.VIOLET, Shaft.THIN);
            case PLAYED -> new ArrowStyle(OverlayColours.AMBER, Shaft.HOLLOW);
            case BETTER -> new ArrowStyle(OverlayColours.GREEN, Shaft.SOLID);
            case THREAT, REFUTATION -> new ArrowStyle(OverlayColours.RED, Shaft.BROKEN);
        };
    }

    void paintRing(Surface surface, BoardTheme theme, Point2D centre, double radius) {
        Shape outline =
                shaft == Shaft.BROKEN ? Geometry.brokenRing(centre, radius, 10) : Geometry.circle(centre, radius);
        surface.stroke(
                outline,
                ink.on(theme),
                switch (shaft) {
                    case THIN -> 0.03;
                    case HOLLOW -> 0.1;
                    case SOLID, BROKEN -> 0.075;
                });
        if (shaft == Shaft.HOLLOW) {
            surface.stroke(outline, theme.either(0xFFFFFF, 0x171A20), 0.035);
        }
    }

    /** @param width of the shaft, unless it is a thin one */
    void paintArrow(Surface surface, BoardTheme theme, Line2D course, double width, int heads) {
        Point2D tail = course.getP1();
        Point2D tip = course.getP2();
        Shape outline = Geometry.arrow(tail, tip, shaft == Shaft.THIN ? 0.09 : width, heads);
        Color colour = ink.on(theme);
        Color edge = OverlayColours.against(colour);
        double opacity = shaft == Shaft.THIN ? 0.8 : 1;
        surface.stroke(outline, translucent(edge, 0.7 * opacity), 0.04);
        surface.fill(outline, translucent(colour, opacity));
        if (shaft == Shaft.HOLLOW) {
            surface.fill(outline, theme.either(0xFFF6E0, 0x3A2E14));
            surface.stroke(outline, colour, 0.042);
        } else if (shaft == Shaft.BROKEN) {
            double neck = tail.distance(tip) - (1.5 + heads) * width;
            for (double along = neck - 0.02; along > 0; along -= 0.17) {
                surface.fill(Geometry.circle(towards(tail, tip, along), 0.3 * width), edge);
            }
        }
    }
}
