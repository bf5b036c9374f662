package etude.ui.widget;

import com.formdev.flatlaf.util.UIScale;
import etude.text.Messages;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Window;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Modal dialogs whose messages are plain text, wrapped, and scrolled when long. */
public final class Dialogs {
    private static final String CANCEL = Messages.get("common.cancel");
    private static final int WIDTH = 420;
    private static final int TALLEST = 320;
    private static final int INPUT_COLUMNS = 24;

    private final @Nullable Window owner;

    public Dialogs(@Nullable Window owner) {
        this.owner = owner;
    }

    /** The parent for a dialog that the caller builds. */
    public @Nullable Window owner() {
        return owner;
    }

    public void error(String title, String message) {
        JOptionPane.showMessageDialog(owner, body(message), title, JOptionPane.ERROR_MESSAGE);
    }

    public void inform(String title, String message) {
        JOptionPane.showMessageDialog(owner, body(message), title, JOptionPane.INFORMATION_MESSAGE);
    }

    public void warning(String title, String message) {
        JOptionPane.showMessageDialog(owner, body(message), title, JOptionPane.WARNING_MESSAGE);
    }

    /** Asks which option; the first is the default. Gives its index, or -1 if the dialog is closed. */
    public int choose(String title, String message, String... options) {
        return ask(title, message, options, options[0]);
    }

    private int ask(String title, String message, String[] options, String initial) {
        return JOptionPane.showOptionDialog(
                owner,
                body(message),
                title,
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.QUESTION_MESSAGE,
                null,
                options,
                initial);
    }

    /** Asks before a step that loses something. Cancel is the default, so that a stray Enter does no harm. */
    public boolean confirm(String title, String message, String verb) {
        return ask(title, message, new String[] {verb, CANCEL}, CANCEL) == 0;
    }

    /** Shows fields to fill in, with the focus on the first. Gives whether the verb was chosen. */
    public boolean form(String title, JComponent fields, String verb) {
        String[] options = {verb, CANCEL};
        JOptionPane pane =
                new JOptionPane(fields, JOptionPane.PLAIN_MESSAGE, JOptionPane.DEFAULT_OPTION, null, options, verb) {
                    @Override
                    public void selectInitialValue() {
                        super.selectInitialValue();
                        Focus.firstIn(fields).ifPresent(Component::requestFocusInWindow);
                    }
                };
        JDialog dialog = pane.createDialog(owner, title);
        dialog.setVisible(true);
        dialog.dispose();
        return verb.equals(pane.getValue());
    }

    /** Asks for a line of text. */
    public Optional<String> input(String title, String prompt, String initial) {
        JTextField field = LengthLimit.on(new JTextField(initial, INPUT_COLUMNS));
        field.selectAll();
        JLabel label = PlainText.label(prompt);
        label.setLabelFor(field);
        JPanel fields = new JPanel(new MigLayout("insets 0, fillx, wrap", "[fill]"));
        fields.add(label);
        fields.add(field);
        return form(title, fields, Messages.get("common.ok"))
                ? Optional.of(field.getText().strip())
                : Optional.empty();
    }

    /** For a dialog that the caller builds. */
    public static void closeOnEscape(JDialog dialog) {
        dialog.getRootPane()
                .registerKeyboardAction(
                        event -> dialog.dispose(), KeyStroke.getKeyStroke("ESCAPE"), JComponent.WHEN_IN_FOCUSED_WINDOW);
    }

    private static JComponent body(String message) {
        JTextArea text = PlainText.paragraph(message);
        text.setName("dialog.message");
        text.getAccessibleContext().setAccessibleName(message);
        int width = UIScale.scale(WIDTH);
        text.setSize(width, Short.MAX_VALUE);
        int height = text.getPreferredSize().height;
        JScrollPane pane = new JScrollPane(text);
        pane.setBorder(BorderFactory.createEmptyBorder());
        pane.setPreferredSize(new Dimension(width, Math.min(height + UIScale.scale(4), UIScale.scale(TALLEST))));
        return pane;
    }
}
