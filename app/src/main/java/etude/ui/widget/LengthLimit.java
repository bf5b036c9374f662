package etude.ui.widget;

import etude.study.TextLimits;
import etude.text.Messages;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.text.AbstractDocument;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import javax.swing.text.DocumentFilter;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;

/** Refuses typing or pasting that would take a text past a length, and says so. A longer text may still be shortened. */
public class LengthLimit extends DocumentFilter {
    private final JTextComponent field;
    private final int most;

    LengthLimit(JTextComponent field, int most) {
        this.field = field;
        this.most = most;
    }

    /** Limits a field for a name, a title or a tag. Its first text must have been set. */
    public static JTextField on(JTextField field) {
        ((AbstractDocument) field.getDocument()).setDocumentFilter(new LengthLimit(field, TextLimits.FIELD));
        return field;
    }

    @Override
    public void insertString(FilterBypass bypass, int offset, String text, @Nullable AttributeSet style)
            throws BadLocationException {
        replace(bypass, offset, 0, text, style);
    }

    @Override
    public void replace(
            FilterBypass bypass, int offset, int length, @Nullable String text, @Nullable AttributeSet style)
            throws BadLocationException {
        if (admit(bypass.getDocument().getLength(), (text == null ? 0 : text.length()) - length)) {
            bypass.replace(offset, length, text, style);
        }
    }

    /** Whether a text of some length may grow by so much. If not, the user is told. */
    final boolean admit(int length, int growth) {
        if (growth <= 0 || length + growth <= most) {
            return true;
        }
        SwingUtilities.invokeLater(() -> new Dialogs(SwingUtilities.getWindowAncestor(field))
                .warning(
                        Messages.get("common.tooLong.title"),
                        Messages.get("common.tooLong.message", length + growth, most)));
        return false;
    }
}
