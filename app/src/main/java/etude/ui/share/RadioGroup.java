package etude.ui.share;

import etude.ui.widget.UiStyles;
import java.awt.event.ItemEvent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.swing.ButtonGroup;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import net.miginfocom.swing.MigLayout;

/** A heading over a radio button for each constant of an enum. */
final class RadioGroup<T extends Enum<T>> extends JPanel {
    private final Map<T, JRadioButton> buttons = new LinkedHashMap<>();
    private T chosen;

    /** {@code picked} hears of the user's choices only. */
    RadioGroup(String name, String heading, List<T> choices, Function<T, String> titles, Consumer<T> picked) {
        super(new MigLayout("insets 0, wrap, gapy 1"));
        chosen = choices.get(0);
        getAccessibleContext().setAccessibleName(heading);
        add(UiStyles.styled(new JLabel(heading), "h4"), "gapbottom 3");
        ButtonGroup group = new ButtonGroup();
        for (T choice : choices) {
            JRadioButton button = new JRadioButton(titles.apply(choice), choice == chosen);
            button.setName(name + "." + choice.name().toLowerCase(Locale.ROOT));
            // Not an action listener, which the arrow keys do not tell.
            button.addItemListener(event -> {
                if (event.getStateChange() == ItemEvent.SELECTED && choice != chosen) {
                    chosen = choice;
                    picked.accept(choice);
                }
            });
            group.add(button);
            buttons.put(choice, button);
            add(button);
        }
    }

    T chosen() {
        return chosen;
    }

    JRadioButton chosenButton() {
        return Objects.requireNonNull(buttons.get(chosen));
    }

    /** Enables just the choices that pass the test, and selects one. */
    void offer(Predicate<T> possible, T choice) {
        buttons.forEach((other, button) -> button.setEnabled(possible.test(other)));
        chosen = choice;
        chosenButton().setSelected(true);
    }
}
