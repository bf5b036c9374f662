package etude.ui.widget;

import com.formdev.flatlaf.FlatClientProperties;
import etude.study.TextLimits;
import etude.text.Messages;
import java.awt.KeyboardFocusManager;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.text.AbstractDocument;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/**
 * Edits a comment of any length. Swing's time to lay out a text grows with the square of its length, so a long comment is
 * shown one page at a time.
 */
public final class CommentEditor extends JScrollPane {
    private static final int PAGE = 5000;

    private final JTextArea area;
    private final Runnable edited;
    private final JLabel pageNumber = UiStyles.styled(new JLabel(), UiStyles.MUTED);
    private final JPanel pageBar = new JPanel(new MigLayout("insets 0 6 0 0, gap 0, fillx"));

    // The text on either side of the page.
    private String before = "";
    private String after = "";
    private boolean turningPage;

    /** {@code edited} hears of the user's changes only. */
    public CommentEditor(JTextArea area, Runnable edited) {
        super(area);
        this.area = area;
        this.edited = edited;
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        // Tab moves on, as it does everywhere else.
        area.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        area.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        ((AbstractDocument) area.getDocument()).setDocumentFilter(new PageFilter());
        TextChanges.listen(area, () -> {
            if (!turningPage) {
                edited.run();
            }
        });
        pageBar.add(pageNumber, "pushx, wmin 0");
        addButton(
                "comment.previousPage",
                Messages.get("common.previous"),
                () -> show(text(), Math.max(0, before.length() - PAGE)));
        addButton("comment.nextPage", Messages.get("common.next"), this::nextPage);
        addButton("comment.clear", Messages.get("tree.comment.clear"), () -> {
            area.requestFocusInWindow();
            show("", 0);
            edited.run();
        });
    }

    private void addButton(String id, String label, Runnable action) {
        JButton button = new JButton(label);
        button.setName(id);
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        button.addActionListener(event -> action.run());
        pageBar.add(button);
    }

    public String text() {
        return before + area.getText() + after;
    }

    /** Takes a stored text whole, even past the limit. */
    public void setText(String text) {
        show(text, 0);
    }

    /** Puts the caret after the last character, on the last page. */
    public void goToEnd() {
        if (!after.isEmpty()) {
            show(text(), (length() - 1) / PAGE * PAGE);
        }
        area.setCaretPosition(area.getDocument().getLength());
    }

    private void nextPage() {
        if (!after.isEmpty()) {
            show(text(), length() - after.length());
        }
    }

    private int length() {
        return before.length() + area.getDocument().getLength() + after.length();
    }

    private void show(String text, int from) {
        int start = boundary(text, from);
        int end = boundary(text, from + PAGE);
        before = text.substring(0, start);
        after = text.substring(end);
        turningPage = true;
        area.setText(text.substring(start, end));
        area.setCaretPosition(0);
        turningPage = false;
        pageNumber.setText(Messages.get("common.of", pagesIn(before) + 1, pagesIn(before) + 1 + pagesIn(after)));
        if (before.isEmpty() && after.isEmpty()) {
            setColumnHeader(null);
        } else if (getColumnHeader() == null) {
            setColumnHeaderView(pageBar);
        }
    }

    /** The offset, within the text and not in the middle of a character. */
    private static int boundary(String text, int offset) {
        if (offset >= text.length()) {
            return text.length();
        }
        return offset > 0 && Character.isLowSurrogate(text.charAt(offset)) ? offset - 1 : offset;
    }

    private static int pagesIn(String text) {
        return (text.length() + PAGE - 1) / PAGE;
    }

    /** Counts the other pages against the limit, and splits a long paste into pages. */
    private final class PageFilter extends LengthLimit {
        PageFilter() {
            super(area, TextLimits.COMMENT);
        }

        @Override
        public void replace(
                FilterBypass bypass, int offset, int length, @Nullable String text, @Nullable AttributeSet style)
                throws BadLocationException {
            String added = text == null ? "" : text;
            int growth = added.length() - length;
            if (!turningPage && !admit(length(), growth)) {
                return;
            }
            if (turningPage || bypass.getDocument().getLength() + growth <= 2 * PAGE) {
                bypass.replace(offset, length, text, style);
                return;
            }
            int start = before.length() + offset;
            int end = start + added.length();
            show(new StringBuilder(text()).replace(start, start + length, added).toString(), (end - 1) / PAGE * PAGE);
            area.setCaretPosition(
                    Math.min(end - before.length(), area.getDocument().getLength()));
            edited.run();
        }
    }
}
