package etude.ui.setup;

import etude.ui.shell.Feature;
import etude.ui.shell.Shell;

/** Composing a start position. */
public final class SetupFeature implements Feature {
    @Override
    public void install(Shell shell) {}
}
