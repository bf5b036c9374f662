package etude.ui.puzzle;

import etude.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import org.jspecify.annotations.Nullable;

/** A drop-down list of values, headed by an entry that stands for all of them. */
final class FilterChoice<T> extends JComboBox<String> {
    private static final int MOST_ROWS = 16;

    private final String anyTitle;
    private final Function<T, String> titles;
    private List<T> values = List.of();

    FilterChoice(String name, String anyTitle, Function<T, String> titles, List<T> values) {
        this.anyTitle = anyTitle;
        this.titles = titles;
        setName("filter." + name);
        getAccessibleContext().setAccessibleName(Messages.get("puzzle.filter.name", anyTitle));
        setMaximumRowCount(MOST_ROWS);
        setValues(values);
    }

    /** Keeps the selection if it is still among them. */
    void setValues(List<T> changed) {
        Object selected = getSelectedItem();
        values = List.copyOf(changed);
        List<String> items = new ArrayList<>(List.of(anyTitle));
        values.forEach(value -> items.add(titles.apply(value)));
        DefaultComboBoxModel<String> model = new DefaultComboBoxModel<>(items.toArray(String[]::new));
        model.setSelectedItem(items.get(Math.max(0, items.indexOf(selected))));
        setModel(model);
    }

    /** Null for all. */
    @Nullable
    T value() {
        return getSelectedIndex() <= 0 ? null : values.get(getSelectedIndex() - 1);
    }
}
