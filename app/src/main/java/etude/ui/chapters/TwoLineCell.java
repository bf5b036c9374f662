package etude.ui.chapters;

import com.formdev.flatlaf.util.UIScale;
import etude.ui.widget.PlainText;
import etude.ui.widget.UiStyles;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.UIManager;
import net.miginfocom.swing.MigLayout;

/** A list cell: a number, a title and a line of detail, all as plain text. */
final class TwoLineCell extends JPanel {
    private final JLabel number = PlainText.label("");
    private final JLabel title = PlainText.label("");
    private final JLabel detail = PlainText.label("");
    private boolean selected;
    private boolean focused;

    TwoLineCell() {
        super(new MigLayout("insets 5 8 5 6, gap 8 0, fillx", "[][grow, fill]"));
        setOpaque(false);
        add(number, "wmin pref");
        add(title, "wmin 0, wrap");
        add(detail, "skip, wmin 0");
    }

    TwoLineCell show(String numberText, String titleText, String detailText, boolean isSelected, boolean hasFocus) {
        selected = isSelected;
        focused = hasFocus;
        // A renderer is in no window, so a change of theme passes it by.
        Font font = UIManager.getFont("Label.font");
        style(number, numberText, font.deriveFont(Font.BOLD), UiStyles.color("accent"));
        style(title, titleText, font, UIManager.getColor("Label.foreground"));
        style(detail, detailText, UIManager.getFont("small.font"), UiStyles.color("muted"));
        getAccessibleContext().setAccessibleName(titleText + ", " + detailText);
        invalidate();
        return this;
    }

    private static void style(JLabel label, String text, Font font, Color colour) {
        label.setText(text);
        label.setFont(font);
        label.setForeground(colour);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (selected) {
            Graphics2D g = (Graphics2D) graphics.create();
            g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            int arc = UIScale.scale(8);
            g.setColor(UiStyles.color("hover"));
            g.fillRoundRect(0, 0, getWidth(), getHeight(), arc, arc);
            if (focused) {
                g.setColor(UiStyles.color("accent"));
                g.drawRoundRect(0, 0, getWidth() - 1, getHeight() - 1, arc, arc);
            }
            g.dispose();
        }
    }
}
