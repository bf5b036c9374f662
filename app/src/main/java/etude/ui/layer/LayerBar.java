package etude.ui.layer;

import etude.text.Messages;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import etude.ui.widget.UiStyles;
import javax.swing.AbstractButton;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** The buttons over the board, of which one at most is down: the one whose layer shows. */
public final class LayerBar extends JPanel {
    public LayerBar(BoardLayers layers, Command explanation) {
        super(new MigLayout("insets 0, alignx center", "[]", "[28!]"));
        JPanel buttons = UiStyles.styled(new JPanel(new MigLayout("insets 2, gap 2")), UiStyles.CARD);
        buttons.add(button(layers.lines, Messages.get("layer.lines")));
        buttons.add(button(layers.values, Messages.get("layer.values")));
        buttons.add(button(layers.forecast, Messages.get("layer.forecast")));
        buttons.add(button(explanation, explanation.shortTitle()));
        add(buttons);
    }

    private static AbstractButton button(Command command, String title) {
        AbstractButton button = Buttons.segment(command);
        button.setText(title);
        return button;
    }
}
