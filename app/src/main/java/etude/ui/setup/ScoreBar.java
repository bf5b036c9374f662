package etude.ui.setup;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import etude.analysis.selfplay.MatchScore;
import etude.diagram.GamePainter;
import etude.game.Side;
import etude.ui.widget.UiStyles;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import javax.swing.JComponent;

/** The sides' shares as one bar, in which the colours blend across the margin of error. A notch marks an even share. */
final class ScoreBar extends JComponent {
    private Color first = Color.WHITE;
    private Color second = Color.BLACK;
    private MatchScore results = MatchScore.NONE;

    void show(GamePainter painter, MatchScore ofFirst) {
        first = painter.colour(Side.FIRST);
        second = painter.colour(Side.SECOND);
        results = ofFirst;
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        FlatUIUtils.setRenderingHints(g);
        float inset = UIScale.scale(2f);
        float width = getWidth() - 1f;
        Shape bar = new RoundRectangle2D.Float(0, inset, width, getHeight() - 2 * inset - 1, 3 * inset, 3 * inset);
        float low = (float) (width * results.atLeast());
        float high = (float) (width * (1 - results.reversed().atLeast()));
        g.setPaint(new GradientPaint(low, 0, first, high, 0, second));
        g.fill(bar);
        g.setColor(UiStyles.color("muted"));
        g.draw(bar);
        g.setColor(getForeground());
        g.fill(new Rectangle2D.Float(width / 2 - inset / 2, 0, inset, getHeight()));
        g.dispose();
    }
}
