package etude.ui.review;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import etude.analysis.review.Review;
import etude.analysis.review.ReviewedTurn;
import etude.game.Side;
import etude.study.MovePath;
import etude.ui.host.BoardLooks;
import etude.ui.widget.Styles;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** The win chance after each turn, the first side's share from the bottom. Clicking or dragging goes to a turn. */
final class ChanceGraph extends JPanel {
    private static final float DOT_RADIUS = 3.5f;

    private final BoardLooks looks;
    private @Nullable Review review;
    private int current = -1;

    ChanceGraph(BoardLooks looks, Consumer<MovePath> goTo) {
        this.looks = looks;
        setName("review.graph");
        setOpaque(false);
        setToolTipText("Win chance");
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        getAccessibleContext().setAccessibleName("Win chance graph");
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                if (review != null) {
                    goTo.accept(review.standings()
                            .get(nearest(review, event.getX()))
                            .path());
                }
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                mousePressed(event);
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
    }

    void setReview(Review changed) {
        review = changed;
        repaint();
    }

    /** Which standing the cursor is at; negative for none. */
    void setCurrent(int index) {
        current = index;
        repaint();
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        if (review == null) {
            return null;
        }
        int index = nearest(review, event.getX());
        return index == 0
                ? "Start · " + review.standings().get(0).describe()
                : ReviewPanel.describe(review, review.turns().get(index - 1));
    }

    private Rectangle2D plot() {
        float margin = UIScale.scale(DOT_RADIUS + 1);
        return new Rectangle2D.Float(margin, margin, getWidth() - 2 * margin, getHeight() - 2 * margin);
    }

    private int nearest(Review shown, int x) {
        int last = shown.standings().size() - 1;
        return (int) Math.max(0, Math.min(last, Math.round((x - plot().getX()) / plot().getWidth() * last)));
    }

    private double x(Review shown, int index) {
        return plot().getX() + plot().getWidth() * index / (shown.standings().size() - 1);
    }

    private double y(Review shown, int index) {
        return plot().getY() + plot().getHeight() * shown.standings().get(index).chance(Side.SECOND);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (review == null) {
            return;
        }
        Graphics2D g = (Graphics2D) graphics.create();
        FlatUIUtils.setRenderingHints(g);
        paintShares(g, review);
        if (current >= 0) {
            g.setColor(Styles.color("good"));
            g.setStroke(new BasicStroke(UIScale.scale(2f)));
            g.draw(new Line2D.Double(x(review, current), 0, x(review, current), getHeight()));
        }
        paintErrors(g, review);
        g.dispose();
    }

    private void paintShares(Graphics2D g, Review shown) {
        Rectangle2D plot = plot();
        Path2D share = new Path2D.Double();
        share.moveTo(plot.getMinX(), plot.getMaxY());
        for (int i = 0; i < shown.standings().size(); i++) {
            share.lineTo(x(shown, i), y(shown, i));
        }
        share.lineTo(plot.getMaxX(), plot.getMaxY());
        g.setColor(looks.painter(shown.game()).colour(Side.SECOND));
        g.fill(plot);
        g.setColor(looks.painter(shown.game()).colour(Side.FIRST));
        g.fill(share);
        g.setColor(Styles.color("muted"));
        g.draw(new Line2D.Double(plot.getMinX(), plot.getCenterY(), plot.getMaxX(), plot.getCenterY()));
        g.draw(plot);
    }

    private void paintErrors(Graphics2D g, Review shown) {
        float radius = UIScale.scale(DOT_RADIUS);
        g.setStroke(new BasicStroke(UIScale.scale(1.25f)));
        List<ReviewedTurn> turns = shown.turns();
        for (int i = 1; i <= turns.size(); i++) {
            Shape dot = new Ellipse2D.Double(x(shown, i) - radius, y(shown, i) - radius, 2 * radius, 2 * radius);
            turns.get(i - 1).judgement().ifPresent(judgement -> {
                g.setColor(Styles.color(judgement.glyph()));
                g.fill(dot);
                g.setColor(Color.WHITE);
                g.draw(dot);
            });
        }
    }
}
