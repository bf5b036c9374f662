package etude.ui.review;

import etude.ui.shell.Feature;
import etude.ui.shell.Shell;

/** Reviewing a game. */
public final class ReviewFeature implements Feature {
    @Override
    public void install(Shell shell) {}
}
