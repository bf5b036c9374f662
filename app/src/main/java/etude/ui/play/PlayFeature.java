package etude.ui.play;

import etude.ui.shell.Feature;
import etude.ui.shell.Shell;

/** Playing against the solver. */
public final class PlayFeature implements Feature {
    @Override
    public void install(Shell shell) {}
}
