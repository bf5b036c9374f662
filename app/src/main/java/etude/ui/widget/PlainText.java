package etude.ui.widget;

import etude.study.TextLimits;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import javax.swing.plaf.basic.BasicHTML;
import javax.swing.text.DefaultCaret;
import org.jspecify.annotations.Nullable;

/** Keeps users' text plain, and short enough to draw. Swing renders any string that begins with {@code <html>}, and fetches its images. */
public final class PlainText {
    private static final String ZERO_WIDTH_SPACE = "\u200B";
    private static final int LONGEST_LINE = 1000;
    private static final int LONGEST_PARAGRAPH = 5000;

    private PlainText() {}

    /** The text, safe for any label, button, tooltip, tab, menu item or renderer. */
    public static String text(String text) {
        return clip(BasicHTML.isHTMLString(text) ? ZERO_WIDTH_SPACE + text : text);
    }

    /** A label that shows as plain whatever text it is given, now or later. */
    public static JLabel label(String text) {
        JLabel label = new JLabel() {
            @Override
            public void setText(@Nullable String changed) {
                super.setText(changed == null ? null : clip(changed));
            }
        };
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
                ((DefaultCaret) getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
            }

            @Override
            public void setText(@Nullable String changed) {
                super.setText(changed == null ? null : clipLines(changed));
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

    private static String clip(String line) {
        return TextLimits.clip(line, LONGEST_LINE);
    }

    private static String clipLines(String text) {
        return Stream.of(TextLimits.clip(text, TextLimits.COMMENT).split("\n", -1))
                .map(line -> TextLimits.clip(line, LONGEST_PARAGRAPH))
                .collect(Collectors.joining("\n"));
    }
}
