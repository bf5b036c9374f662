package etude.ui.setup;

import com.formdev.flatlaf.FlatClientProperties;
import etude.ui.shell.Buttons;
import etude.ui.shell.Command;
import etude.ui.shell.Shell;
import etude.ui.shell.Slot;
import etude.workspace.compose.Placement;
import javax.swing.AbstractButton;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** The short cuts through a tournament placement, under the move tree for as long as one is in progress. */
final class PlacementBar {
    private PlacementBar() {}

    static void install(Shell shell, Command... commands) {
        JPanel bar = new JPanel(new MigLayout("insets 4 6 4 6, fillx, gap 2"));
        bar.setOpaque(false);
        bar.setVisible(false);
        for (Command command : commands) {
            AbstractButton button = Buttons.flat(command);
            button.putClientProperty(FlatClientProperties.STYLE, "toolbar.margin: 4,4,4,4; foreground: $Etude.accent");
            bar.add(button, "growx, wmin 0");
        }
        shell.addPanel(Slot.UNDER_TREE, bar);
        shell.onChange(() -> bar.setVisible(
                shell.showsStudy() && Placement.isDue(shell.workspace().study().position())));
    }
}
