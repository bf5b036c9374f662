package etude.ui.widget;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import etude.text.Messages;
import java.awt.BasicStroke;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Arc2D;
import javax.swing.JPanel;
import javax.swing.Timer;

/** A small turning arc, which says that an answer is on its way. It turns only while it shows. */
public final class BusySign extends JPanel {
    private static final int FRAME_MILLIS = 80;
    private static final int DEGREES_A_FRAME = 30;

    private final Timer turning = new Timer(FRAME_MILLIS, event -> turn());
    private int degrees;

    public BusySign(String name) {
        setName(name);
        setOpaque(false);
        setPreferredSize(UIScale.scale(new Dimension(14, 14)));
        setMinimumSize(getPreferredSize());
        getAccessibleContext().setAccessibleName(Messages.get("common.thinking"));
        addHierarchyListener(event -> {
            if (isShowing()) {
                turning.start();
            } else {
                turning.stop();
            }
        });
    }

    private void turn() {
        degrees = (degrees + DEGREES_A_FRAME) % 360;
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        FlatUIUtils.setRenderingHints(g);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        float size = UIScale.scale(10f);
        g.setColor(UiStyles.color("accent"));
        g.setStroke(new BasicStroke(UIScale.scale(2f), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(new Arc2D.Float(
                (getWidth() - size) / 2, (getHeight() - size) / 2, size, size, -degrees, 260, Arc2D.OPEN));
        g.dispose();
    }
}
