package etude.installer;

import etude.Main;
import etude.ui.widget.Styles;

/** Run in the linked runtime, it shows that the theme and the commands work there, and which classes they load. */
public final class Rehearsal {
    private Rehearsal() {}

    /** Takes a command line of Etude's. */
    public static void main(String[] args) {
        Styles.apply(false);
        Main.main(args);
    }
}
