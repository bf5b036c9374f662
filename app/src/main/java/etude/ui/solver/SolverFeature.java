package etude.ui.solver;

import etude.ui.shell.Feature;
import etude.ui.shell.Shell;

/** The solver's panel. */
public final class SolverFeature implements Feature {
    @Override
    public void install(Shell shell) {}
}
