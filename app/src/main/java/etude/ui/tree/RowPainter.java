package etude.ui.tree;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import etude.game.Side;
import etude.study.Glyph;
import etude.study.Ply;
import etude.ui.tree.TreeToken.Kind;
import etude.ui.widget.UiStyles;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import javax.swing.JComponent;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** Paints rows of the tree. */
final class RowPainter {
    private final JComponent view;
    private final Graphics2D g;
    private final TreeMetrics metrics;
    private final @Nullable Ply current;
    private final @Nullable TreeToken hovered;

    RowPainter(JComponent view, Graphics2D g, TreeMetrics metrics, @Nullable Ply current, @Nullable TreeToken hovered) {
        this.view = view;
        this.g = g;
        this.metrics = metrics;
        this.current = current;
        this.hovered = hovered;
        g.setStroke(new BasicStroke(UIScale.scale(1.2f), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    }

    void paint(TreeRow row) {
        // Smoothing does nothing for a rectangle but make it many times slower.
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        g.setColor(UiStyles.color("aside"));
        g.fillRect(
                0, row.y(), row.tabular() ? metrics.numberWidth() - metrics.padding() : view.getWidth(), row.height());
        int thickness = UIScale.scale(1);
        if (row.tabular()) {
            g.setColor(UiStyles.color("line"));
            g.fillRect(metrics.column(Side.SECOND) - metrics.padding(), row.y(), thickness, row.height());
        }
        g.setColor(UiStyles.color("guide"));
        for (int depth = 1; depth <= row.depth() && metrics.guide(depth) > metrics.guide(depth - 1); depth++) {
            g.fillRect(metrics.guide(depth), row.y(), thickness, row.height());
        }
        if (row.opensVariation()) {
            g.fillRect(metrics.guide(row.depth()), row.y() + row.height() / 2, UIScale.scale(7), thickness);
        }
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setFont(metrics.font(row.tabular()).getFont());
        row.tokens().forEach(token -> paint(row, token));
    }

    private void paint(TreeRow row, TreeToken token) {
        Ply ply = token.ply();
        boolean selected = current != null
                && ply != null
                && switch (token.kind()) {
                    case MOVE, TIME -> ply.equals(current);
                    case BETTER_LINE -> !token.text().isEmpty() && ply.parent().equals(current.parent());
                    default -> false;
                };
        if (token.kind() == Kind.MOVE && (selected || token.equals(hovered))) {
            int arc = UIScale.scale(8);
            g.setColor(UiStyles.color(selected ? "accent" : "hover"));
            g.fillRoundRect(token.x(), row.y() + 1, token.width(), row.height() - 2, arc, arc);
        }
        FontMetrics font = metrics.font(row.tabular());
        int left = token.x() + metrics.padding();
        int middle = row.y() + row.height() / 2;
        if (token.isFold()) {
            paintFold(metrics.guide(row.depth()) + UIScale.scale(0.5f), middle, token);
            left = metrics.indent(row.depth()) + metrics.padding();
        } else if (token.kind() == Kind.TIME) {
            font = metrics.running();
        } else if (token.kind() == Kind.BETTER_LINE) {
            font = metrics.running();
            paintCorner(token.x() + token.width(), row.y() + 1, token.equals(hovered) ? 10 : 7);
        } else if (token.kind() == Kind.NUMBER && row.tabular()) {
            font = metrics.running();
            left = (token.width() - metrics.padding() - font.stringWidth(token.text())) / 2;
        }
        g.setFont(font.getFont());
        g.setColor(selected ? UiStyles.color("onAccent") : colourOf(token));
        FlatUIUtils.drawString(view, g, token.text(), left, middle + (font.getAscent() - font.getDescent()) / 2);
        if (token.transposes()) {
            g.setColor(UiStyles.color(selected ? "onAccent" : "muted"));
            paintTransposition(left + font.stringWidth(token.text()) + metrics.padding(), middle);
        }
    }

    private static Color colourOf(TreeToken token) {
        Glyph glyph = token.glyph();
        return switch (token.kind()) {
            case MOVE -> glyph == null ? UIManager.getColor("Label.foreground") : UiStyles.color(glyph);
            case COMMENT -> UiStyles.color("comment");
            case RESULT -> UIManager.getColor("Label.foreground");
            case NUMBER, TIME, BETTER_LINE, REPEATED_ACTION, OPEN_FOLD, CLOSED_FOLD -> UiStyles.color("muted");
        };
    }

    private void paintCorner(int right, int top, int size) {
        g.setColor(UiStyles.color("good"));
        g.fill(FlatUIUtils.createPath(right - UIScale.scale(size), top, right, top, right, top + UIScale.scale(size)));
    }

    /** A minus or a plus in a ring. */
    private void paintFold(float x, float y, TreeToken token) {
        float radius = UIScale.scale(5f);
        Ellipse2D ring = new Ellipse2D.Float(x - radius, y - radius, 2 * radius, 2 * radius);
        g.setColor(UiStyles.color("card"));
        g.fill(ring);
        g.setColor(UiStyles.color(token.equals(hovered) ? "accent" : "guide"));
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.draw(ring);
        g.setColor(UiStyles.color(token.equals(hovered) ? "accent" : "muted"));
        float arm = radius * 0.45f;
        g.draw(new Line2D.Float(x - arm, y, x + arm, y));
        if (token.kind() == Kind.CLOSED_FOLD) {
            g.draw(new Line2D.Float(x, y - arm, x, y + arm));
        }
    }

    /** Two half arrows that pass each other. */
    private void paintTransposition(float x, float y) {
        float unit = UIScale.scale(1f);
        Path2D sign = new Path2D.Float();
        sign.moveTo(x, y - 1.5f * unit);
        sign.lineTo(x + 8 * unit, y - 1.5f * unit);
        sign.lineTo(x + 5.5f * unit, y - 4 * unit);
        sign.moveTo(x + 8 * unit, y + 1.5f * unit);
        sign.lineTo(x, y + 1.5f * unit);
        sign.lineTo(x + 2.5f * unit, y + 4 * unit);
        g.draw(sign);
    }
}
