package etude.ui.layer;

import etude.text.Messages;
import etude.ui.command.Buttons;
import etude.ui.command.Command;
import javax.swing.AbstractButton;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import net.miginfocom.swing.MigLayout;

/** The buttons over the solver, of which one at most is down: the one whose layer the board shows. */
public final class LayerBar extends JPanel {
    public LayerBar(BoardLayers layers, Command explanation) {
        super(new MigLayout("insets 0, gap 0 4, fillx, nogrid"));
        setOpaque(false);
        add(button(layers.lines, Messages.get("layer.lines")), "growx, wmin 0, gapleft 6");
        add(button(layers.values, Messages.get("layer.values")), "growx, wmin 0");
        add(button(layers.forecast, Messages.get("layer.forecast")), "growx, wmin 0");
        add(button(explanation, explanation.shortTitle()), "growx, wmin 0, gapright 6, wrap");
        add(new JSeparator(), "growx");
    }

    private static AbstractButton button(Command command, String title) {
        AbstractButton button = Buttons.segment(command);
        button.setText(title);
        return button;
    }
}
