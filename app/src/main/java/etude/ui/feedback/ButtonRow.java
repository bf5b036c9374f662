package etude.ui.feedback;

import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.widget.Styles;
import java.awt.Insets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.swing.AbstractButton;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Buttons of one width, of which some may be hidden. */
public final class ButtonRow extends JPanel {
    private final Map<Command, AbstractButton> buttons = new LinkedHashMap<>();

    public ButtonRow(List<Command> commands) {
        super(new MigLayout("insets 0, fillx, nogrid, hidemode 3"));
        setOpaque(false);
        for (Command command : commands) {
            AbstractButton button = Buttons.of(command);
            button.setMargin(new Insets(2, 4, 2, 4));
            buttons.put(command, button);
            add(button, "growx, w pref:90:, h 32!");
        }
    }

    /** Shows just these, and stresses the one that most users want next. */
    public void show(List<Command> shown, @Nullable Command stressed) {
        buttons.forEach((command, button) -> Styles.styled(button, command.equals(stressed) ? Styles.PRIMARY : "")
                .setVisible(shown.contains(command)));
        setVisible(!shown.isEmpty());
    }
}
