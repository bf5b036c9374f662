package etude.ui.command;

import com.formdev.flatlaf.FlatClientProperties;
import etude.ui.widget.PlainText;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JToggleButton;

/** Controls for commands, named by the command's id. A click on one leaves the keyboard's focus where it is. */
public final class Buttons {
    private Buttons() {}

    /** An ordinary button. */
    public static AbstractButton of(Command command) {
        AbstractButton button = command.isToggle() ? new JToggleButton(command) : new JButton(command);
        button.setName(command.id());
        button.setRequestFocusEnabled(false);
        button.getAccessibleContext().setAccessibleName(command.shortTitle());
        return button;
    }

    /** A button with no border until it is pointed at. */
    public static AbstractButton flat(Command command) {
        AbstractButton button = of(command);
        button.setText(PlainText.text(command.shortTitle()));
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        button.putClientProperty(FlatClientProperties.STYLE, "toolbar.margin: 4,8,4,8; iconTextGap: 6");
        return button;
    }

    /** A flat button with the command's icon alone. */
    public static AbstractButton icon(Command command) {
        AbstractButton button = flat(command);
        button.setHideActionText(command.getValue(Action.LARGE_ICON_KEY) != null);
        button.putClientProperty(FlatClientProperties.STYLE, "toolbar.margin: 4,4,4,4");
        return button;
    }

    /** One of a row of toggles that exclude each other. */
    public static AbstractButton segment(Command command) {
        AbstractButton button = flat(command);
        button.putClientProperty(
                FlatClientProperties.STYLE,
                "toolbar.margin: 3,10,3,10; toolbar.spacingInsets: 0,0,0,0; toolbar.selectedBackground: $Etude.accent;"
                        + " toolbar.selectedForeground: $Etude.onAccent");
        return button;
    }

    /** Makes a button open a menu under itself. */
    public static AbstractButton withMenu(AbstractButton button, Menu menu) {
        button.addActionListener(event -> menu.popUp(button, 0, button.getHeight()));
        return button;
    }
}
