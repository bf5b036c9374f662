package etude.ui.solver;

import etude.ui.shell.Feature;
import etude.ui.shell.Menu;
import etude.ui.shell.Shell;
import etude.ui.shell.Slot;

/** The solver in the background: its panel above the moves, its bar beside the board, and its arrows. */
public final class SolverFeature implements Feature {
    @Override
    public void install(Shell shell) {
        SolverControl solver = new SolverControl(shell);
        shell.addCommands(
                Menu.ANALYSIS, solver.toggle, solver.threat, solver.playBest, solver.addBest, solver.configure);
        shell.addPanel(Slot.ABOVE_TREE, solver.panel);
        shell.addPanel(Slot.BESIDE_BOARD, solver.bar);
        shell.board().addOverlay(solver::decorate);
        shell.onChange(solver::follow);
        shell.onClose(solver::close);
    }
}
