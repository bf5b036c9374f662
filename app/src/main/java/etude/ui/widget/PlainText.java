package etude.ui.widget;

import javax.swing.JLabel;
import javax.swing.JTextArea;
import javax.swing.UIManager;
import javax.swing.plaf.basic.BasicHTML;
import javax.swing.text.DefaultCaret;

/** Keeps users' text plain. Swing renders any string that begins with {@code <html>}, and fetches its images. */
public final class PlainText {
    private static final String ZERO_WIDTH_SPACE = "\u200B";

    private PlainText() {}

    /** The text, safe for any label, button, tooltip, tab, menu item or renderer. */
    public static String text(String text) {
        return BasicHTML.isHTMLString(text) ? ZERO_WIDTH_SPACE + text : text;
    }

    /** A label that shows as plain whatever text it is given, now or later. */
    public static JLabel label(String text) {
        JLabel label = new JLabel();
        label.putClientProperty("html.disable", true);
        label.setText(text);
        return label;
    }

    /** Looks like a label, and wraps. In a MigLayout, give it {@code wmin 0}. */
    public static JTextArea paragraph(String text) {
        JTextArea area = new JTextArea() {
            @Override
            public void updateUI() {
                super.updateUI();
                setBorder(null);
                setFont(UIManager.getFont("Label.font"));
                ((DefaultCaret) getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
            }
        };
        area.setText(text);
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        return area;
    }
}
