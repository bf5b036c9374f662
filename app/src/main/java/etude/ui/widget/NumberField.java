package etude.ui.widget;

import com.formdev.flatlaf.FlatClientProperties;
import etude.text.Messages;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JFormattedTextField;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import javax.swing.text.DefaultFormatter;

/** A spinner for a whole number that says why when what is typed will not do, where Swing would put the old one back in silence. */
public final class NumberField extends JSpinner {
    private final JFormattedTextField text;
    private final String range;

    /** {@code onProblem} hears the {@link #problem} whenever the user types one */
    public NumberField(String name, String title, int least, int most, Consumer<String> onProblem) {
        super(new SpinnerNumberModel(least, least, most, 1));
        range = Messages.get("window.numberRange", title, least, most);
        NumberEditor editor = new NumberEditor(this, "0");
        // The locale's own digits would not pass the check of what is typed.
        editor.getFormat().setDecimalFormatSymbols(DecimalFormatSymbols.getInstance(Locale.ROOT));
        text = editor.getTextField();
        text.setValue(least);
        text.setFocusLostBehavior(JFormattedTextField.COMMIT);
        text.getAccessibleContext().setAccessibleName(title);
        ((DefaultFormatter) text.getFormatter()).setCommitsOnValidEdit(true);
        setEditor(editor);
        setName(name);
        setToolTipText(range);
        getAccessibleContext().setAccessibleName(title);
        TextChanges.listen(text, () -> {
            putClientProperty(
                    FlatClientProperties.OUTLINE,
                    problem().map(unused -> FlatClientProperties.OUTLINE_ERROR).orElse(null));
            problem().filter(unused -> !text.getText().isBlank()).ifPresent(onProblem);
        });
    }

    public int number() {
        return (Integer) getValue();
    }

    /** Why what is typed is not the field's number. */
    public Optional<String> problem() {
        SpinnerNumberModel model = (SpinnerNumberModel) getModel();
        String typed = text.getText().strip();
        boolean fits = typed.matches("\\d{1,9}")
                && Integer.parseInt(typed) >= (Integer) model.getMinimum()
                && Integer.parseInt(typed) <= (Integer) model.getMaximum();
        return fits ? Optional.empty() : Optional.of(range);
    }
}
