package etude.ui.review;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import etude.analysis.review.ErrorSeverity;
import etude.ui.widget.UiStyles;
import java.awt.Component;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import javax.swing.Icon;
import javax.swing.UIManager;

/** The sign of an error, in its severity's colour, on the graph and in the list. A turning point's bears its number. */
record ErrorDot(ErrorSeverity severity, int rank) implements Icon {
    static final int SIZE = 18;

    private static final float SMALL = 7;

    @Override
    public void paintIcon(Component component, Graphics graphics, int x, int y) {
        Graphics2D g = (Graphics2D) graphics.create();
        FlatUIUtils.setRenderingHints(g);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        float size = UIScale.scale(rank > 0 ? SIZE - 1 : SMALL);
        float margin = (getIconWidth() - size) / 2;
        Shape dot = new Ellipse2D.Float(x + margin, y + margin, size, size);
        g.setColor(UiStyles.color(severity.glyph()));
        g.fill(dot);
        g.setColor(UiStyles.color("card"));
        g.draw(dot);
        if (rank > 0) {
            String number = Integer.toString(rank);
            g.setFont(UIManager.getFont("small.font").deriveFont(Font.BOLD));
            FontMetrics metrics = g.getFontMetrics();
            g.drawString(
                    number,
                    x + (getIconWidth() - metrics.stringWidth(number)) / 2f,
                    y + (getIconHeight() + metrics.getAscent() - metrics.getDescent()) / 2f);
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
