package etude.ui.command;

import etude.ui.widget.PlainText;
import java.awt.event.ActionEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.AbstractAction;
import javax.swing.Icon;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** Something that the user can do, by menu, button or key. */
public final class Command extends AbstractAction implements MenuEntry {
    private final String id;
    private final String title;
    private final Runnable effect;
    private final List<KeyStroke> keys = new ArrayList<>();
    private BooleanSupplier condition = () -> true;
    private @Nullable BooleanSupplier selection;
    private @Nullable Supplier<String> label;
    private BooleanSupplier applies = () -> true;
    private Runnable afterwards = () -> {};

    /**
     * @param id such as {@code file.save}; the name of its controls, for tests and screen readers
     * @param title in Title Case, with "…" if a dialog follows
     */
    public Command(String id, String title, Runnable effect) {
        super(PlainText.text(title));
        this.id = id;
        this.title = title;
        this.effect = effect;
        putValue(SHORT_DESCRIPTION, PlainText.text(shortTitle()));
    }

    /** Adds a key, in the words of {@link Keys#parse}. The first is the one that menus show. */
    public Command key(String words) {
        KeyStroke key = Keys.parse(words);
        if (keys.isEmpty()) {
            putValue(SHORT_DESCRIPTION, PlainText.text(shortTitle() + " (" + Keys.describe(key) + ")"));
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

    /** Disables it unless the test holds. Its other conditions are asked only then, so they may take that for granted. */
    public Command appliesWhen(BooleanSupplier test) {
        applies = test;
        return this;
    }

    public Command tip(String text) {
        putValue(SHORT_DESCRIPTION, PlainText.text(text));
        return this;
    }

    /** The same command under another title, for a place that needs other words. */
    public Command retitled(String otherId, String otherTitle) {
        return new Command(otherId, otherTitle, this::run);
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

    void attach(Runnable refresher) {
        afterwards = refresher;
    }

    /** Asks the conditions again. */
    public void refresh() {
        boolean relevant = applies.getAsBoolean();
        setEnabled(relevant && condition.getAsBoolean());
        if (selection != null) {
            putValue(SELECTED_KEY, relevant && selection.getAsBoolean());
        }
        if (label != null) {
            putValue(NAME, PlainText.text(relevant ? label.get() : title));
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
    public JMenuItem menuItem() {
        JMenuItem item = isToggle() ? new JCheckBoxMenuItem(this) : new JMenuItem(this);
        item.setName("menu." + id);
        item.setToolTipText(null);
        return item;
    }

    @Override
    public Stream<Command> commands() {
        return Stream.of(this);
    }

    @Override
    public Stream<CommandListing> listings(String path) {
        return Stream.of(new CommandListing(this, path));
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        run();
    }
}
