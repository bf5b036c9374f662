package etude.ui.widget;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Component;
import java.awt.GradientPaint;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import javax.swing.Icon;

/** Etude's emblem: a line of play that branches, with a piece of each game at its ends. */
public final class AppIcon implements Icon {
    private static final Color SKY = new Color(0x2f86d6);
    private static final Color DEEP = new Color(0x174e8c);
    private static final Color IVORY = new Color(0xfaf6ec);
    private static final Color RED = new Color(0xf0604d);
    private static final Color GOLD = new Color(0xe0a526);

    private final int size;

    /** The size is before scaling. */
    public AppIcon(int size) {
        this.size = size;
    }

    /** For a window, a task bar or an installer. */
    public static BufferedImage image(int pixels) {
        BufferedImage image = new BufferedImage(pixels, pixels, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        paint(g, pixels);
        g.dispose();
        return image;
    }

    /** Draws on a grid of 64 by 64. */
    private static void paint(Graphics2D g, int pixels) {
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.scale(pixels / 64.0, pixels / 64.0);
        g.setPaint(new GradientPaint(0, 0, SKY, 0, 64, DEEP));
        g.fill(new RoundRectangle2D.Double(2, 2, 60, 60, 26, 26));
        Path2D lines = new Path2D.Double();
        lines.moveTo(21, 20);
        lines.lineTo(21, 49);
        lines.curveTo(21, 36, 44, 44, 44, 28);
        g.setColor(IVORY);
        g.setStroke(new BasicStroke(3.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(lines);
        disc(g, IVORY, 21, 49, 5);
        disc(g, IVORY, 21, 19, 9.5);
        disc(g, GOLD, 21, 19, 6.5);
        disc(g, IVORY, 21, 19, 4.5);
        disc(g, GOLD, 21, 19, 2.5);
        disc(g, IVORY, 44, 26, 9.5);
        disc(g, RED, 44, 26, 7.5);
    }

    private static void disc(Graphics2D g, Color colour, double x, double y, double radius) {
        g.setColor(colour);
        g.fill(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
    }

    @Override
    public void paintIcon(Component component, Graphics graphics, int x, int y) {
        Graphics2D g = (Graphics2D) graphics.create(x, y, getIconWidth(), getIconHeight());
        paint(g, getIconWidth());
        g.dispose();
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(size);
    }

    @Override
    public int getIconHeight() {
        return getIconWidth();
    }
}
