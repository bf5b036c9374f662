package etude.installer;

import etude.Main;
import etude.ui.widget.Theme;

/** Run in the linked runtime, it shows that the theme and the commands work there, and which classes they load. */
public final class Rehearsal {
    private Rehearsal() {}

    /** Takes a command line of Etude's. */
    public static void main(String[] args) {
        Theme.apply(false);
        Main.main(args);
    }
}
