package etude.ui.activity;

import etude.ui.command.CommandSet;
import javax.swing.JComponent;

/** An activity that has the whole window for a while. The window shows its title and a Back button, whose key is Esc. */
public interface Mode {
    String title();

    JComponent view();

    /** Their keys work while the mode shows, and come before the menus'. */
    CommandSet commands();

    /** Asked when the user goes back, opens something or quits. It may show a dialog. */
    default boolean mayLeave() {
        return true;
    }

    /** Runs once the window shows the mode. */
    default void entered() {}

    /** Runs after the user has left by Back, to go to where they came from. */
    default void wentBack() {}

    /** Runs once the mode has gone, in whatever way. */
    default void left() {}
}
