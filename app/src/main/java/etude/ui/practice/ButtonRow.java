package etude.ui.practice;

import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.widget.UiStyles;
import java.awt.Insets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.swing.AbstractButton;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Buttons of one width, which show while their commands are enabled. */
final class ButtonRow extends JPanel {
    private final Map<Command, AbstractButton> buttons = new LinkedHashMap<>();

    /** @param stretched whether they fill the row; if not, none moves under the pointer when a later one goes */
    ButtonRow(List<Command> commands, boolean stretched) {
        super(new MigLayout("insets 0, fillx, nogrid, hidemode 3"));
        setOpaque(false);
        for (Command command : commands) {
            AbstractButton button = Buttons.of(command);
            button.setMargin(new Insets(2, 4, 2, 4));
            button.setVisible(false);
            buttons.put(command, button);
            add(button, stretched ? "growx, w pref:90:, h 32!" : "w pref:100:, h 32!");
        }
    }

    /**
     * @param waiting keeps the buttons that show, so that a short wait does not make them jump
     * @param stressed the one that most users want next
     */
    void show(boolean waiting, @Nullable Command stressed) {
        buttons.forEach((command, button) -> UiStyles.styled(button, command.equals(stressed) ? UiStyles.PRIMARY : "")
                .setVisible(command.isEnabled() || (waiting && button.isVisible())));
        setVisible(buttons.values().stream().anyMatch(AbstractButton::isVisible));
    }
}
