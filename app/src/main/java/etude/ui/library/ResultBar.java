package etude.ui.library;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.ColorFunctions;
import com.formdev.flatlaf.util.UIScale;
import etude.analysis.selfplay.MatchScore;
import etude.text.Messages;
import etude.ui.widget.UiStyles;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import javax.swing.Icon;
import javax.swing.JPanel;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** Wins, draws and losses from left to right, each with its share in figures where they fit. */
public final class ResultBar extends JPanel {
    private static final int ARC = 6;
    private static final int SWATCH = 9;
    /** On a colour with more luma, black is easier to read than white. */
    private static final double LIGHT_LUMA = 0.22;

    private MatchScore results = MatchScore.NONE;
    private boolean counts;
    private @Nullable Color won;
    private @Nullable Color lost;

    public ResultBar() {
        setOpaque(false);
        setPreferredSize(UIScale.scale(new Dimension(60, 18)));
        setMinimumSize(UIScale.scale(new Dimension(0, 18)));
    }

    /** A dot in one of the theme's colours, for a key to the bars. */
    public static Icon swatch(String colour) {
        return new FlatAbstractIcon(SWATCH, SWATCH, null) {
            @Override
            protected void paintIcon(Component component, Graphics2D g) {
                g.setColor(UiStyles.color(colour));
                g.fillOval(0, 0, SWATCH, SWATCH);
            }
        };
    }

    private void show(MatchScore shown) {
        results = shown;
        repaint();
    }

    /** In the theme's colours for good and bad, and with numbers of games in the place of percentages. */
    public void showCounts(MatchScore shown) {
        counts = true;
        show(shown);
    }

    public void show(MatchScore shown, Color ofWins, Color ofLosses) {
        won = ofWins;
        lost = ofLosses;
        show(shown);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        FlatUIUtils.setRenderingHints(g);
        int arc = UIScale.scale(ARC);
        RoundRectangle2D outline = new RoundRectangle2D.Float(0.5f, 0.5f, getWidth() - 1f, getHeight() - 1f, arc, arc);
        g.setFont(UIManager.getFont("small.font"));
        paintShare(g, outline, 0, results.wins(), won == null ? UiStyles.color("good") : won);
        paintShare(g, outline, results.wins(), results.draws(), UiStyles.color("guide"));
        paintShare(
                g,
                outline,
                results.wins() + results.draws(),
                results.losses(),
                lost == null ? UiStyles.color("bad") : lost);
        g.setColor(UiStyles.color("guide"));
        g.draw(outline);
        g.dispose();
    }

    private void paintShare(Graphics2D g, RoundRectangle2D outline, int before, int count, Color colour) {
        if (count == 0) {
            return;
        }
        float unit = getWidth() / (float) results.games();
        Rectangle2D part = new Rectangle2D.Float(before * unit, 0, count * unit, getHeight());
        Area area = new Area(outline);
        area.intersect(new Area(part));
        g.setColor(colour);
        g.fill(area);
        String share = counts
                ? Integer.toString(count)
                : Messages.get("score.percent", Math.round(100f * count / results.games()));
        FontMetrics font = g.getFontMetrics();
        if (font.stringWidth(share) + UIScale.scale(2) <= part.getWidth()) {
            g.setColor(ColorFunctions.luma(colour) > LIGHT_LUMA ? Color.BLACK : Color.WHITE);
            FlatUIUtils.drawString(
                    this,
                    g,
                    share,
                    (int) Math.round(part.getCenterX() - font.stringWidth(share) / 2.0),
                    (getHeight() + font.getAscent() - font.getDescent()) / 2);
        }
    }
}
