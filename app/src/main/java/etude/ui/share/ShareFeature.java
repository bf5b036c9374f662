package etude.ui.share;

import etude.ui.shell.Feature;
import etude.ui.shell.Shell;

/** Exporting studies and diagrams. */
public final class ShareFeature implements Feature {
    @Override
    public void install(Shell shell) {}
}
