package etude.ui.solver;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import etude.diagram.GamePainter;
import etude.game.Side;
import etude.text.Messages;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.function.IntSupplier;
import javax.swing.JPanel;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Each side's share of the win chance, the first side's from the bottom. */
final class EvaluationBar extends JPanel {
    private static final int FRAME_MILLIS = 16;
    private static final double EASING = 0.25;
    private static final double CLOSE_ENOUGH = 0.002;

    private final Timer glide = new Timer(FRAME_MILLIS, event -> step());
    private final IntSupplier boardHeight;
    private @Nullable GamePainter painter;
    private double shown = 0.5;
    private double target = 0.5;

    EvaluationBar(IntSupplier boardHeight) {
        this.boardHeight = boardHeight;
        setName("solver.bar");
        setOpaque(false);
        setVisible(false);
        setPreferredSize(UIScale.scale(new Dimension(18, 0)));
        getAccessibleContext().setAccessibleName(Messages.get("solver.evaluationBar"));
    }

    void setPainter(GamePainter changed) {
        painter = changed;
        repaint();
    }

    void show(double firstSideChance, String words) {
        target = firstSideChance;
        setToolTipText(PlainText.text(words));
        glide.start();
    }

    private void step() {
        shown += EASING * (target - shown);
        if (Math.abs(target - shown) < CLOSE_ENOUGH) {
            shown = target;
            glide.stop();
        }
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (painter == null) {
            return;
        }
        Graphics2D g = (Graphics2D) graphics.create();
        FlatUIUtils.setRenderingHints(g);
        float margin = UIScale.scale(4f);
        float width = getWidth() - margin - 1;
        float height = boardHeight.getAsInt();
        float top = (getHeight() - height) / 2;
        RoundRectangle2D bar = new RoundRectangle2D.Float(margin, top, width, height, 2 * margin, 2 * margin);
        g.setColor(painter.colour(Side.SECOND));
        g.fill(bar);
        Graphics2D share = (Graphics2D) g.create();
        share.clip(new Rectangle2D.Double(0, top + height * (1 - shown), getWidth(), getHeight()));
        share.setColor(painter.colour(Side.FIRST));
        share.fill(bar);
        share.dispose();
        g.setColor(UiStyles.color("muted"));
        g.fill(new Rectangle2D.Float(0, top + height / 2 - margin / 4, getWidth(), margin / 2));
        g.draw(bar);
        g.dispose();
    }
}
