package etude.ui.library;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComboBox;

/** Combo boxes whose items may be users' text. */
public final class PlainComboBoxes {
    private PlainComboBoxes() {}

    public static JComboBox<String> box(String name, String accessibleName) {
        JComboBox<String> box = new JComboBox<>();
        box.setName(name);
        box.getAccessibleContext().setAccessibleName(accessibleName);
        DefaultListCellRenderer plain = new DefaultListCellRenderer();
        plain.putClientProperty("html.disable", true);
        box.setRenderer(plain);
        // Without one, the box would measure every item.
        box.setPrototypeDisplayValue(accessibleName);
        box.setMaximumRowCount(14);
        return box;
    }

    /** Changes the items without telling the box's listeners, and leaves the box alone if they are the same. */
    public static void offer(JComboBox<String> box, List<String> items, String chosen) {
        List<String> old =
                IntStream.range(0, box.getItemCount()).mapToObj(box::getItemAt).toList();
        if (!items.equals(old) || !chosen.equals(box.getSelectedItem())) {
            DefaultComboBoxModel<String> model = new DefaultComboBoxModel<>(items.toArray(String[]::new));
            model.setSelectedItem(chosen);
            box.setModel(model);
        }
    }

    public static String chosen(JComboBox<String> box) {
        return Objects.toString(box.getSelectedItem(), "");
    }
}
