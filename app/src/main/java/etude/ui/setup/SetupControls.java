package etude.ui.setup;

import etude.ui.widget.UiStyles;
import java.awt.Dimension;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.AbstractButton;
import javax.swing.ButtonGroup;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;

/** The small controls of which the set-up panels are made. Each has a name and an accessible name. */
final class SetupControls {
    /** Labels on the left, and controls on the right. */
    static final String COLUMNS = "[][grow, fill]";

    private SetupControls() {}

    /** A transparent panel. */
    static JPanel panel(String layout, String columns) {
        JPanel panel = new JPanel(new MigLayout("insets 0, hidemode 3, " + layout, columns));
        panel.setOpaque(false);
        return panel;
    }

    static JLabel label(String text) {
        return UiStyles.styled(new JLabel(text), UiStyles.MUTED);
    }

    /** Gives them the width of the widest, so that the rows of different panels line up. */
    static void align(List<JLabel> labels) {
        labels.forEach(label -> label.setPreferredSize(null));
        int widest = labels.stream()
                .mapToInt(label -> label.getPreferredSize().width)
                .max()
                .orElse(0);
        for (JLabel label : labels) {
            Dimension size = new Dimension(widest, label.getPreferredSize().height);
            label.setMinimumSize(size);
            label.setPreferredSize(size);
        }
    }

    static <C extends JComponent> C named(C component, String name, String accessibleName) {
        component.setName(name);
        component.getAccessibleContext().setAccessibleName(accessibleName);
        return component;
    }

    static JCheckBox checkBox(String name, String text, Consumer<Boolean> changed) {
        JCheckBox box = named(new JCheckBox(text), name, text);
        box.setOpaque(false);
        box.setRequestFocusEnabled(false);
        box.addActionListener(event -> changed.accept(box.isSelected()));
        return box;
    }

    /** A row of buttons of which one is down. */
    static final class ToggleRow<T> {
        private final JPanel row = panel("gap 4, fillx", "");
        private final List<T> values;

        ToggleRow(String name, List<T> values, Function<T, String> title, Consumer<T> chosen) {
            this.values = values;
            ButtonGroup group = new ButtonGroup();
            for (T value : values) {
                String text = title.apply(value);
                JToggleButton button = named(new JToggleButton(text), name + "." + text, text);
                button.setRequestFocusEnabled(false);
                button.addActionListener(event -> chosen.accept(value));
                group.add(button);
                row.add(button, "growx, sizegroupx choice");
            }
        }

        JComponent component() {
            return row;
        }

        void select(T value) {
            ((AbstractButton) row.getComponent(values.indexOf(value))).setSelected(true);
        }
    }
}
