package etude.ui.widget;

import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.JTextComponent;

/** Hears every change of a field's text. */
public final class TextChanges implements DocumentListener {
    private final Runnable listener;

    private TextChanges(Runnable listener) {
        this.listener = listener;
    }

    public static void listen(JTextComponent field, Runnable listener) {
        field.getDocument().addDocumentListener(new TextChanges(listener));
    }

    @Override
    public void insertUpdate(DocumentEvent event) {
        listener.run();
    }

    @Override
    public void removeUpdate(DocumentEvent event) {
        listener.run();
    }

    @Override
    public void changedUpdate(DocumentEvent event) {
        // Only attributes changed.
    }
}
