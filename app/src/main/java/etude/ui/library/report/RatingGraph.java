package etude.ui.library.report;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import etude.text.Messages;
import etude.ui.widget.UiStyles;
import java.awt.BasicStroke;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;
import javax.swing.JPanel;
import javax.swing.UIManager;

/** The rating after each puzzle that counted. */
final class RatingGraph extends JPanel {
    private static final int STEP = 50;
    private static final int MOST_GRID_LINES = 5;

    private final List<Integer> ratings;

    RatingGraph(List<Integer> ratings) {
        this.ratings = ratings;
        setOpaque(false);
        getAccessibleContext()
                .setAccessibleName(Messages.get("coach.rating.graph", ratings.get(0), ratings.get(ratings.size() - 1)));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        FlatUIUtils.setRenderingHints(g);
        g.setFont(UIManager.getFont("small.font"));
        int step = STEP * (1 + (Collections.max(ratings) - Collections.min(ratings)) / (STEP * MOST_GRID_LINES));
        int low = Math.floorDiv(Collections.min(ratings) - 1, step) * step;
        int high = (Math.floorDiv(Collections.max(ratings), step) + 1) * step;
        int left = UIScale.scale(42);
        int edge = UIScale.scale(8);
        IntUnaryOperator y = rating -> edge + (getHeight() - 2 * edge) * (high - rating) / (high - low);
        for (int level = low; level <= high; level += step) {
            g.setColor(UiStyles.color("line"));
            g.fillRect(left, y.applyAsInt(level), getWidth() - left, 1);
            g.setColor(UiStyles.color("muted"));
            FlatUIUtils.drawString(this, g, Integer.toString(level), 0, y.applyAsInt(level) + edge / 2);
        }
        Path2D curve = new Path2D.Double();
        curve.moveTo(left, y.applyAsInt(ratings.get(0)));
        for (int i = 1; i < ratings.size(); i++) {
            curve.lineTo(left + (getWidth() - left - edge) * i / (ratings.size() - 1.0), y.applyAsInt(ratings.get(i)));
        }
        g.setColor(UiStyles.color("accent"));
        g.setStroke(new BasicStroke(UIScale.scale(2f), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(curve);
        Point2D last = curve.getCurrentPoint();
        g.fill(new Ellipse2D.Double(last.getX() - edge / 2.0, last.getY() - edge / 2.0, edge, edge));
        g.dispose();
    }
}
