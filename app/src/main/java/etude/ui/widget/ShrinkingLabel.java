package etude.ui.widget;

import java.awt.Font;
import java.awt.Graphics;
import java.awt.Insets;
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
        Insets insets = getInsets();
        int room = getWidth() - insets.left - insets.right;
        float smallest = SMALLEST * font.getSize2D();
        while (getFontMetrics(font).stringWidth(getText()) > room && font.getSize2D() - STEP >= smallest) {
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
