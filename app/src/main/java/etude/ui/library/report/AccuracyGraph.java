package etude.ui.library.report;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.ColorFunctions;
import com.formdev.flatlaf.util.UIScale;
import etude.library.report.Performance;
import etude.text.Messages;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import java.awt.BasicStroke;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseEvent;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import javax.swing.JPanel;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** A dot for each reviewed game in the order of their dates, and a line through the mean of each and its neighbours. */
final class AccuracyGraph extends JPanel {
    private static final int LEAST_NEIGHBOURS = 2;

    private List<Performance> games = List.of();

    AccuracyGraph() {
        setOpaque(false);
        setToolTipText("");
        setPreferredSize(UIScale.scale(new Dimension(100, 90)));
        getAccessibleContext().setAccessibleName(Messages.get("library.accuracyOverTime"));
    }

    void show(List<Performance> shown) {
        games = shown;
        getAccessibleContext()
                .setAccessibleDescription(
                        games.isEmpty()
                                ? null
                                : Messages.get(
                                        "library.accuracyTrend",
                                        Math.round(meanAround(0)),
                                        Math.round(meanAround(games.size() - 1))));
        repaint();
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        Rectangle2D plot = plot();
        return IntStream.range(0, games.size())
                .boxed()
                .min(Comparator.comparingDouble(index -> Math.abs(x(plot, index) - event.getX())))
                .map(games::get)
                .map(shown -> PlainText.text(Messages.get(
                        "library.accuracyInGame",
                        Math.round(shown.accuracy()),
                        shown.game().title(),
                        shown.game().details())))
                .orElse(null);
    }

    private double meanAround(int index) {
        int reach = Math.max(LEAST_NEIGHBOURS, games.size() / 10);
        return games.subList(Math.max(0, index - reach), Math.min(games.size(), index + reach + 1)).stream()
                .mapToDouble(Performance::accuracy)
                .average()
                .orElseThrow();
    }

    private Rectangle2D plot() {
        return new Rectangle2D.Float(
                UIScale.scale(36f),
                UIScale.scale(6f),
                getWidth() - UIScale.scale(40f),
                getHeight() - UIScale.scale(24f));
    }

    private double x(Rectangle2D plot, int index) {
        return plot.getX() + plot.getWidth() * (index + 0.5) / games.size();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        FlatUIUtils.setRenderingHints(g);
        g.setFont(UIManager.getFont("small.font"));
        Rectangle2D plot = plot();
        int floor = (int) Math.min(
                        80,
                        games.stream().mapToDouble(Performance::accuracy).min().orElse(0))
                / 20
                * 20;
        DoubleUnaryOperator y = accuracy -> plot.getMaxY() - plot.getHeight() * (accuracy - floor) / (100 - floor);
        for (int level : List.of(floor, (floor + 100) / 2, 100)) {
            double height = y.applyAsDouble(level);
            g.setColor(UiStyles.color("line"));
            g.draw(new Line2D.Double(plot.getX(), height, plot.getMaxX(), height));
            write(g, Messages.get("score.percent", level), 0, (int) height + UIScale.scale(4));
        }
        if (!games.isEmpty()) {
            String last = games.get(games.size() - 1).game().date().toString();
            write(g, games.get(0).game().date().toString(), (int) plot.getX(), getHeight() - UIScale.scale(2));
            write(g, last, (int) plot.getMaxX() - g.getFontMetrics().stringWidth(last), getHeight() - UIScale.scale(2));
            paintGames(g, plot, y);
        }
        g.dispose();
    }

    private void paintGames(Graphics2D g, Rectangle2D plot, DoubleUnaryOperator y) {
        float radius = UIScale.scale(2f);
        Path2D trend = new Path2D.Double();
        trend.moveTo(x(plot, 0), y.applyAsDouble(meanAround(0)));
        g.setColor(ColorFunctions.fade(UiStyles.color("muted"), 0.6f));
        for (int i = 0; i < games.size(); i++) {
            double height = y.applyAsDouble(games.get(i).accuracy());
            g.fill(new Ellipse2D.Double(x(plot, i) - radius, height - radius, 2 * radius, 2 * radius));
            trend.lineTo(x(plot, i), y.applyAsDouble(meanAround(i)));
        }
        g.setColor(UiStyles.color("accent"));
        g.setStroke(new BasicStroke(UIScale.scale(2f), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(trend);
    }

    private void write(Graphics2D g, String text, int x, int y) {
        g.setColor(UiStyles.color("muted"));
        FlatUIUtils.drawString(this, g, text, x, y);
    }
}
