package etude.ui.review;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.ColorFunctions;
import com.formdev.flatlaf.util.UIScale;
import etude.analysis.ScoreText;
import etude.analysis.review.Review;
import etude.analysis.review.ReviewedPosition;
import etude.analysis.review.ReviewedTurn;
import etude.game.Margin;
import etude.game.Position;
import etude.game.Side;
import etude.study.MovePath;
import etude.text.Messages;
import etude.ui.host.SceneFactory;
import etude.ui.widget.UiStyles;
import java.awt.BasicStroke;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** Who is ahead after each turn, by win chance or by margin: the first side above the middle. A click or drag goes to a turn. */
final class ReviewGraph extends JPanel {
    private static final float DOT_RADIUS = 3f;
    private static final float FILL = 0.7f;

    /** A smaller lead does not fill the graph, and a rout does not flatten the turns that led to it. */
    private static final int LEAST_SPAN = 6;

    private static final int MOST_SPAN = 20;

    private final SceneFactory looks;
    private @Nullable Review review;
    private boolean margins;
    private int span;
    private int current = -1;

    ReviewGraph(SceneFactory looks, Consumer<MovePath> goTo) {
        this.looks = looks;
        setName("review.graph");
        setOpaque(false);
        setToolTipText("");
        setPreferredSize(UIScale.scale(new Dimension(0, 66)));
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                if (review != null) {
                    goTo.accept(review.positions()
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

    static boolean hasMargins(Review review) {
        return review.positions().stream()
                .allMatch(
                        reviewedPosition -> reviewedPosition.margin(Side.FIRST).isPresent());
    }

    void show(Review changed, boolean byMargin) {
        review = changed;
        margins = byMargin && hasMargins(changed);
        int widest = changed.positions().stream()
                .mapToInt(reviewedPosition -> Math.abs(pieces(reviewedPosition)))
                .max()
                .orElse(0);
        span = Math.max(LEAST_SPAN, Math.min(MOST_SPAN, widest));
        getAccessibleContext()
                .setAccessibleName(
                        margins ? Messages.get("review.marginGraph") : Messages.get("review.winChanceGraph"));
        repaint();
    }

    private static int pieces(ReviewedPosition reviewedPosition) {
        return reviewedPosition.margin(Side.FIRST).map(Margin::pieces).orElse(0);
    }

    /** Which position the cursor is at; negative for none. */
    void setCurrent(int index) {
        current = index;
        repaint();
    }

    /** It says "won" and gives no count of turns, which the live solver may know better. */
    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        if (review == null) {
            return null;
        }
        int index = nearest(review, event.getX());
        if (index == 0) {
            return Messages.get("review.graphStart");
        }
        ReviewedTurn turn = review.turns().get(index - 1);
        Position after = turn.after().position();
        return review.name(turn) + " · "
                + turn.after()
                        .margin(after.sideToMove())
                        .filter(margin -> margins)
                        .map(margin -> ScoreText.margin(after, margin))
                        .orElse(review.game().sideName(turn.mover()) + " " + turn.change());
    }

    private Rectangle2D plot() {
        float margin = UIScale.scale(DOT_RADIUS + 2);
        return new Rectangle2D.Float(margin, margin, getWidth() - 2 * margin, getHeight() - 2 * margin);
    }

    private int nearest(Review shown, int x) {
        int last = shown.positions().size() - 1;
        return (int) Math.max(0, Math.min(last, Math.round((x - plot().getX()) / plot().getWidth() * last)));
    }

    private Point2D point(Review shown, int index) {
        ReviewedPosition reviewedPosition = shown.positions().get(index);
        double lead = margins
                ? Math.max(-1, Math.min(1, pieces(reviewedPosition) / (double) span))
                : 2 * reviewedPosition.chance(Side.FIRST) - 1;
        Rectangle2D plot = plot();
        return new Point2D.Double(
                plot.getX() + plot.getWidth() * index / (shown.positions().size() - 1),
                plot.getCenterY() - lead * plot.getHeight() / 2);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (review == null) {
            return;
        }
        Graphics2D g = (Graphics2D) graphics.create();
        FlatUIUtils.setRenderingHints(g);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.setColor(UiStyles.color("line"));
        g.fillRoundRect(0, 0, getWidth(), getHeight(), UIScale.scale(8), UIScale.scale(8));
        paintLead(g, review);
        paintNames(g, review);
        if (current >= 0) {
            g.setColor(UiStyles.color("accent"));
            g.fill(new Rectangle2D.Double(
                    point(review, current).getX() - UIScale.scale(0.75f), 0, UIScale.scale(1.5f), getHeight()));
        }
        paintErrors(g, review);
        g.dispose();
    }

    private void paintLead(Graphics2D g, Review shown) {
        Rectangle2D plot = plot();
        Path2D curve = new Path2D.Double();
        curve.moveTo(plot.getMinX(), point(shown, 0).getY());
        for (int i = 1; i < shown.positions().size(); i++) {
            curve.lineTo(point(shown, i).getX(), point(shown, i).getY());
        }
        Path2D area = new Path2D.Double(curve);
        area.lineTo(plot.getMaxX(), plot.getCenterY());
        area.lineTo(plot.getMinX(), plot.getCenterY());
        for (Side side : Side.values()) {
            Graphics2D half = (Graphics2D) g.create();
            half.clip(new Rectangle2D.Double(
                    0, side == Side.FIRST ? 0 : plot.getCenterY(), getWidth(), getHeight() / 2.0));
            half.setColor(ColorFunctions.fade(looks.painter(shown.game()).colour(side), FILL));
            half.fill(area);
            half.dispose();
        }
        g.setColor(UiStyles.color("muted"));
        g.setStroke(new BasicStroke(UIScale.scale(0.5f)));
        g.draw(new Line2D.Double(plot.getMinX(), plot.getCenterY(), plot.getMaxX(), plot.getCenterY()));
        g.setStroke(new BasicStroke(UIScale.scale(1.2f), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(curve);
    }

    private void paintNames(Graphics2D g, Review shown) {
        g.setFont(UIManager.getFont("mini.font"));
        g.setColor(UiStyles.color("muted"));
        Rectangle plot = plot().getBounds();
        FlatUIUtils.drawString(
                this,
                g,
                edgeLabel(shown, Side.FIRST),
                plot.x,
                plot.y + g.getFontMetrics().getAscent() - UIScale.scale(2));
        FlatUIUtils.drawString(this, g, edgeLabel(shown, Side.SECOND), plot.x, plot.y + plot.height);
    }

    private String edgeLabel(Review shown, Side side) {
        String name = shown.game().sideName(side);
        return margins ? Messages.get("review.graphEdge", name, span) : name;
    }

    /** Only the turning points have a dot: one for every error would bury the curve. */
    private void paintErrors(Graphics2D g, Review shown) {
        float radius = UIScale.scale(DOT_RADIUS);
        for (ReviewedTurn turn : shown.turningPoints()) {
            Point2D at = point(shown, shown.positions().indexOf(turn.after()));
            Shape dot = new Ellipse2D.Double(at.getX() - radius, at.getY() - radius, 2 * radius, 2 * radius);
            g.setColor(UiStyles.color(turn.severity().orElseThrow().glyph()));
            g.fill(dot);
            g.setColor(UiStyles.color("card"));
            g.draw(dot);
        }
    }
}
