package etude.ui.widget;

import java.awt.Font;
import java.awt.Graphics;
import javax.swing.JLabel;

/** A line of plain text that is written smaller, down to three quarters, before its end is cut off. Its height stays. */
public class ShrinkingLabel extends JLabel {
    private static final float SMALLEST = 0.75f;
    private static final float STEP = 0.5f;

    public ShrinkingLabel() {
        putClientProperty("html.disable", true);
    }

    Font fittingFont() {
        Font font = getFont();
        float smallest = SMALLEST * font.getSize2D();
        while (getFontMetrics(font).stringWidth(getText()) > getWidth() && font.getSize2D() - STEP >= smallest) {
            font = font.deriveFont(font.getSize2D() - STEP);
        }
        return font;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics fitted = graphics.create();
        fitted.setFont(fittingFont());
        super.paintComponent(fitted);
        fitted.dispose();
    }
}
