package etude.ui.widget;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import javax.swing.UIManager;

/** An icon of lines on a grid of 16 by 16, in its component's text colour. Built by chained calls. */
public final class LineIcon extends FlatAbstractIcon {
    private static final BasicStroke PEN = new BasicStroke(1.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);

    private final List<Shape> outlines = new ArrayList<>();
    private final List<Shape> solids = new ArrayList<>();

    public LineIcon() {
        super(16, 16, null);
    }

    /** A line through points given as x, y, x, y and so on. */
    public LineIcon line(double... points) {
        return outline(path(points));
    }

    /** A filled polygon. */
    public LineIcon solid(double... points) {
        Path2D polygon = path(points);
        polygon.closePath();
        solids.add(polygon);
        return outline(polygon);
    }

    public LineIcon circle(double x, double y, double radius) {
        return outline(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
    }

    public LineIcon outline(Shape shape) {
        outlines.add(shape);
        return this;
    }

    private static Path2D path(double... points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        return path;
    }

    @Override
    protected void paintIcon(Component component, Graphics2D g) {
        g.setColor(component.isEnabled() ? component.getForeground() : UIManager.getColor("Label.disabledForeground"));
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.setStroke(PEN);
        solids.forEach(g::fill);
        outlines.forEach(g::draw);
    }
}
