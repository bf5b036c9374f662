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
import etude.study.Ply;
import etude.text.Messages;
import etude.ui.host.SceneFactory;
import etude.ui.widget.UiStyles;
import java.awt.BasicStroke;
import java.awt.Cursor;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.Icon;
import javax.swing.JPanel;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** Who is ahead after each turn, by win chance or by margin: the first side above the middle. A click or drag goes to a turn. */
final class ReviewGraph extends JPanel {
    /** The room for labels under the plot. */
    private static final int FOOT = 15;

    private static final int LABEL_GAP = 5;
    private static final int LEAST_TICK_GAP = 36;
    private static final List<Integer> TICK_STEPS = List.of(1, 2, 5, 10, 20, 50, 100, 200, 500);
    private static final float FILL = 0.75f;

    /** A smaller lead does not fill the graph, and a rout does not flatten the turns that led to it. */
    private static final int LEAST_SPAN = 6;

    private static final int MOST_SPAN = 20;

    private final SceneFactory looks;
    private @Nullable Review review;
    private List<Integer> numbers = List.of();
    private boolean margins;
    private int span;
    private int current = -1;

    ReviewGraph(SceneFactory looks, Consumer<MovePath> goTo) {
        this.looks = looks;
        setName("review.graph");
        setOpaque(false);
        setToolTipText("");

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
        numbers = moveNumbers(changed);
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

    /** The number of the turn that led to each position; 0 for the start. */
    private static List<Integer> moveNumbers(Review review) {
        List<Integer> numbers = new ArrayList<>(List.of(0));
        Ply ply = Ply.start(review.positions().get(0).position());
        for (ReviewedTurn turn : review.turns()) {
            ply = ply.then(turn.moves());
            numbers.add(ply.number());
        }
        return numbers;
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

    /** The room left of the plot, for the widest of its labels. */
    private int gutter() {
        FontMetrics metrics = getFontMetrics(UIManager.getFont("small.font"));
        return axisLabels().stream().mapToInt(metrics::stringWidth).max().orElse(0) + UIScale.scale(LABEL_GAP + 1);
    }

    /** From the top down. */
    private List<String> axisLabels() {
        return review == null
                ? List.of()
                : List.of(
                        review.game().sideName(Side.FIRST),
                        margins ? Messages.get("review.graphSpan", span) : ScoreText.percent(0.5),
                        review.game().sideName(Side.SECOND));
    }

    private Rectangle2D frame() {
        int gutter = gutter();
        return new Rectangle(gutter, 0, getWidth() - gutter, getHeight() - UIScale.scale(FOOT));
    }

    private Rectangle2D plot() {
        Rectangle plot = frame().getBounds();
        plot.grow(-UIScale.scale(ErrorDot.SIZE / 2), -UIScale.scale(4));
        return plot;
    }

    /** The nearest height at which a label or a numbered dot lies wholly within the frame. */
    private double inside(double y) {
        double margin = UIScale.scale(ErrorDot.SIZE / 2);
        return Math.max(margin, Math.min(frame().getMaxY() - margin, y));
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
        Rectangle frame = frame().getBounds();
        g.setColor(UiStyles.color("graph"));
        g.fillRoundRect(frame.x, frame.y, frame.width, frame.height, UIScale.scale(8), UIScale.scale(8));
        paintLead(g, review);
        paintLabels(g, review);
        if (current >= 0) {
            g.setColor(UiStyles.color("accent"));
            g.fill(new Rectangle2D.Double(
                    point(review, current).getX() - UIScale.scale(0.75f), 0, UIScale.scale(1.5f), frame.height));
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
                    0, side == Side.FIRST ? 0 : plot.getCenterY(), getWidth(), plot.getCenterY()));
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

    private void paintLabels(Graphics2D g, Review shown) {
        g.setFont(UIManager.getFont("small.font"));
        g.setColor(UiStyles.color("muted"));
        Rectangle plot = plot().getBounds();
        int right = gutter() - UIScale.scale(LABEL_GAP);
        List<String> labels = axisLabels();
        paintLabel(g, labels.get(0), right, 1, inside(plot.y));
        paintLabel(g, labels.get(1), right, 1, plot.getCenterY());
        paintLabel(g, labels.get(2), right, 1, inside(plot.getMaxY()));
        double round = 2 * plot.getWidth() / (numbers.size() - 1);
        int step = TICK_STEPS.stream()
                .filter(rounds -> rounds * round >= UIScale.scale(LEAST_TICK_GAP))
                .findFirst()
                .orElse(Integer.MAX_VALUE);
        for (int i = 1; i < numbers.size(); i++) {
            int number = numbers.get(i);
            if (number % step == 0 && number != numbers.get(i - 1)) {
                paintLabel(
                        g,
                        Integer.toString(number),
                        point(shown, i).getX(),
                        0.5,
                        getHeight() - UIScale.scale(FOOT) / 2.0);
            }
        }
    }

    /** @param leftOfX the share of the text's width that lies left of {@code x} */
    private void paintLabel(Graphics2D g, String text, double x, double leftOfX, double middle) {
        FontMetrics metrics = g.getFontMetrics();
        int baseline = (int) Math.round(middle + (metrics.getAscent() - metrics.getDescent()) / 2.0);
        FlatUIUtils.drawString(this, g, text, (int) Math.round(x - leftOfX * metrics.stringWidth(text)), baseline);
    }

    /** The turning points come last, so that no other dot covers their numbers. */
    private void paintErrors(Graphics2D g, Review shown) {
        List<ReviewedTurn> turning = shown.turningPoints();
        List<ReviewedTurn> errors = new ArrayList<>(shown.errorsByImportance());
        Collections.reverse(errors);
        for (ReviewedTurn turn : errors) {
            Point2D at = point(shown, shown.positions().indexOf(turn.after()));
            Icon dot = new ErrorDot(turn.severity().orElseThrow(), turning.indexOf(turn) + 1);
            int radius = dot.getIconWidth() / 2;
            dot.paintIcon(
                    this,
                    g,
                    (int) Math.round(at.getX()) - radius,
                    (int) Math.round(turning.contains(turn) ? inside(at.getY()) : at.getY()) - radius);
        }
    }
}
