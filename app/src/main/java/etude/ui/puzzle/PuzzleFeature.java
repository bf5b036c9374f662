package etude.ui.puzzle;

import etude.ui.shell.Feature;
import etude.ui.shell.Shell;

/** Solving, composing and mining puzzles. */
public final class PuzzleFeature implements Feature {
    @Override
    public void install(Shell shell) {}
}
