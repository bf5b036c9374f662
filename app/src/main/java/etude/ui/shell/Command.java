package etude.ui.shell;

import etude.ui.widget.Plain;
import java.awt.event.ActionEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javax.swing.AbstractAction;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/**
 * Something that the user can do, by menu, button or key. One in a menu is enabled only while a study shows, unless it is
 * marked {@link #anywhere}. Its conditions are asked only then, so they may take a study for granted.
 */
public final class Command extends AbstractAction {
    private final String id;
    private final String title;
    private final Runnable effect;
    private final List<KeyStroke> keys = new ArrayList<>();
    private BooleanSupplier condition = () -> true;
    private @Nullable BooleanSupplier selection;
    private @Nullable Supplier<String> label;
    private boolean needsStudy = true;
    private Runnable afterwards = () -> {};

    /**
     * @param id such as {@code file.save}; also the name of its buttons
     * @param title in Title Case, with "…" if a dialog follows
     */
    public Command(String id, String title, Runnable effect) {
        super(Plain.text(title));
        this.id = id;
        this.title = title;
        this.effect = effect;
        putValue(SHORT_DESCRIPTION, Plain.text(shortTitle()));
    }

    /** Adds a key, in the words of {@link Keys#parse}. The first is the one that menus show. */
    public Command key(String words) {
        KeyStroke key = Keys.parse(words);
        if (keys.isEmpty()) {
            putValue(SHORT_DESCRIPTION, Plain.text(shortTitle() + " (" + Keys.describe(key) + ")"));
            putValue(ACCELERATOR_KEY, Keys.mayShowInMenu(key) ? key : null);
        }
        keys.add(key);
        return this;
    }

    /** For its buttons; menus show none. */
    public Command icon(Icon icon) {
        putValue(LARGE_ICON_KEY, icon);
        return this;
    }

    public Command enabledWhen(BooleanSupplier test) {
        condition = test;
        return this;
    }

    /** Makes it a check box or a toggle button. The effect has to change what the test sees. */
    public Command selectedWhen(BooleanSupplier test) {
        selection = test;
        putValue(SELECTED_KEY, false);
        return this;
    }

    /** Gives it a text that changes, as "Undo Move" does. */
    public Command labelled(Supplier<String> text) {
        label = text;
        return this;
    }

    /** Lets it work on the welcome screen and in modes too. */
    public Command anywhere() {
        needsStudy = false;
        return this;
    }

    public String id() {
        return id;
    }

    /** Its title with no "…". */
    public String shortTitle() {
        return title.replace("…", "");
    }

    public List<KeyStroke> keys() {
        return List.copyOf(keys);
    }

    public boolean isToggle() {
        return selection != null;
    }

    /** Makes its keys work while a control has the focus. */
    public void bindTo(JComponent control) {
        keys.forEach(key -> control.getInputMap().put(key, id));
        control.getActionMap().put(id, this);
    }

    /** For the window: names what is to run after each use. */
    public void attach(Runnable refresher) {
        afterwards = refresher;
    }

    /** For the window: asks the conditions again. */
    public void refresh(boolean studyShows) {
        boolean applies = studyShows || !needsStudy;
        setEnabled(applies && condition.getAsBoolean());
        if (selection != null) {
            putValue(SELECTED_KEY, applies && selection.getAsBoolean());
        }
        if (label != null) {
            putValue(NAME, Plain.text(applies ? label.get() : title));
        }
    }

    /** Does it, if it is enabled. */
    public void run() {
        if (isEnabled()) {
            effect.run();
            afterwards.run();
        }
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        run();
    }
}
