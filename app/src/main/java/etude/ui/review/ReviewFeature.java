package etude.ui.review;

import etude.ui.shell.Feature;
import etude.ui.shell.Menu;
import etude.ui.shell.Shell;
import etude.ui.shell.Slot;

/** Review a recorded game. */
public final class ReviewFeature implements Feature {
    @Override
    public void install(Shell shell) {
        ReviewRunner runner = new ReviewRunner(shell);
        ReviewControl control = new ReviewControl(shell, runner);
        shell.addCommands(Menu.ANALYSIS, control.review, control.show, control.previous, control.next, control.retry);
        shell.addSubmenu(Menu.ANALYSIS, "Review Effort", runner.effortCommands());
        shell.addTool(control.review);
        shell.addPanel(Slot.UNDER_BOARD, control.panel);
        shell.onChange(control::follow);
    }
}
