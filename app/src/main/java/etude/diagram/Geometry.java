package etude.diagram;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.stream.IntStream;

/** Plain geometry and colour for the painters. */
public final class Geometry {
    public static final Point2D ORIGIN = new Point2D.Double();

    private Geometry() {}

    public static Shape circle(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    public static Shape circle(Point2D centre, double radius) {
        return circle(centre.getX(), centre.getY(), radius);
    }

    public static Shape rounded(Point2D centre, double width, double height, double radius) {
        return new RoundRectangle2D.Double(
                centre.getX() - width / 2, centre.getY() - height / 2, width, height, 2 * radius, 2 * radius);
    }

    /** The two strokes of an ×. */
    public static Shape cross(Point2D centre, double reach) {
        Path2D cross = new Path2D.Double();
        cross.moveTo(centre.getX() - reach, centre.getY() - reach);
        cross.lineTo(centre.getX() + reach, centre.getY() + reach);
        cross.moveTo(centre.getX() - reach, centre.getY() + reach);
        cross.lineTo(centre.getX() + reach, centre.getY() - reach);
        return cross;
    }

    static Shape tick(Point2D centre, double reach) {
        Path2D tick = new Path2D.Double();
        tick.moveTo(centre.getX() - reach, centre.getY());
        tick.lineTo(centre.getX() - reach / 3, centre.getY() + 0.7 * reach);
        tick.lineTo(centre.getX() + reach, centre.getY() - 0.7 * reach);
        return tick;
    }

    static Shape brokenRing(Point2D centre, double radius, int dashes) {
        Path2D ring = new Path2D.Double();
        double period = 360.0 / dashes;
        for (int i = 0; i < dashes; i++) {
            ring.append(
                    new Arc2D.Double(circle(centre, radius).getBounds2D(), (i + 0.25) * period, period / 2, Arc2D.OPEN),
                    false);
        }
        return ring;
    }

    /**
     * A regular polygon whose corners are cut by curves that begin {@code rounding} before them.
     *
     * @param degrees how far its first corner is turned from straight down
     */
    public static Shape regular(Point2D centre, int sides, double radius, double degrees, double rounding) {
        List<Point2D> corners = IntStream.range(0, sides)
                .mapToDouble(i -> Math.toRadians(degrees + 360.0 * i / sides))
                .mapToObj(angle -> shifted(centre, radius * Math.sin(angle), radius * Math.cos(angle)))
                .toList();
        Path2D path = new Path2D.Double();
        for (int i = 0; i < corners.size(); i++) {
            Point2D corner = corners.get(i);
            Point2D in = towards(corner, corners.get(Math.floorMod(i - 1, corners.size())), rounding);
            Point2D out = towards(corner, corners.get((i + 1) % corners.size()), rounding);
            if (i == 0) {
                path.moveTo(in.getX(), in.getY());
            } else {
                path.lineTo(in.getX(), in.getY());
            }
            path.quadTo(corner.getX(), corner.getY(), out.getX(), out.getY());
        }
        path.closePath();
        return path;
    }

    /** One outline for shaft and heads, so that a translucent arrow has no darker overlap. */
    static Shape arrow(Point2D tail, Point2D tip, double width, int heads) {
        double length = tail.distance(tip);
        double head = Math.min((1.5 + heads) * width, 0.8 * length) / heads;
        Path2D arrow = new Path2D.Double();
        arrow.append(new Arc2D.Double(circle(ORIGIN, width / 2).getBounds2D(), 90, 180, Arc2D.OPEN), false);
        for (int i = heads; i > 0; i--) {
            arrow.lineTo(length - i * head, width / (i == heads ? 2 : 4));
            arrow.lineTo(length - i * head, 1.5 * width);
        }
        arrow.lineTo(length, 0);
        for (int i = 1; i <= heads; i++) {
            arrow.lineTo(length - i * head, -1.5 * width);
            arrow.lineTo(length - i * head, -width / (i == heads ? 2 : 4));
        }
        arrow.closePath();
        AffineTransform place = AffineTransform.getTranslateInstance(tail.getX(), tail.getY());
        place.rotate(tip.getX() - tail.getX(), tip.getY() - tail.getY());
        return place.createTransformedShape(arrow);
    }

    public static Point2D between(Point2D from, Point2D to, double share) {
        return shifted(from, share * (to.getX() - from.getX()), share * (to.getY() - from.getY()));
    }

    public static Point2D towards(Point2D from, Point2D to, double distance) {
        return between(from, to, distance / from.distance(to));
    }

    public static Point2D shifted(Point2D point, double right, double down) {
        return new Point2D.Double(point.getX() + right, point.getY() + down);
    }

    public static Color translucent(Color colour, double opacity) {
        return new Color(
                colour.getRed(), colour.getGreen(), colour.getBlue(), (int) Math.round(colour.getAlpha() * opacity));
    }

    /** A soft shadow under a round piece. */
    public static void shadow(Surface surface, double y, double radius) {
        for (int i = 0; i < 3; i++) {
            surface.fill(circle(0, y + 0.012 * i, radius + 0.012 * i), translucent(Color.BLACK, 0.1));
        }
    }
}
