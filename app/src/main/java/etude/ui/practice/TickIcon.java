package etude.ui.practice;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import etude.ui.widget.UiStyles;
import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import javax.swing.Icon;

/** A ring that fills as a lesson's tasks are done, and becomes a tick with the last. */
record TickIcon(double share) implements Icon {
    private static final int SIZE = 16;

    @Override
    public void paintIcon(Component component, Graphics graphics, int x, int y) {
        Graphics2D g = (Graphics2D) graphics.create();
        FlatUIUtils.setRenderingHints(g);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.translate(x, y);
        UIScale.scaleGraphics(g);
        g.setStroke(new BasicStroke(1.8f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        if (share < 1) {
            g.setColor(UiStyles.color("guide"));
            g.draw(new Ellipse2D.Double(1.5, 1.5, 13, 13));
            g.setColor(UiStyles.color("good"));
            g.fill(new Arc2D.Double(0.5, 0.5, 15, 15, 90, -360 * share, Arc2D.PIE));
        } else {
            Path2D tick = new Path2D.Double();
            tick.moveTo(4.5, 8.3);
            tick.lineTo(7, 10.8);
            tick.lineTo(11.5, 5.5);
            g.setColor(UiStyles.color("good"));
            g.fill(new Ellipse2D.Double(0.5, 0.5, 15, 15));
            g.setColor(UiStyles.color("card"));
            g.draw(tick);
        }
        g.dispose();
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(SIZE);
    }

    @Override
    public int getIconHeight() {
        return getIconWidth();
    }
}
