package etude.ui.shell;

import java.util.List;
import javax.swing.JComponent;

/** An activity that has the whole window for a while. The window shows its title and a Back button, whose key is Esc. */
public interface Mode {
    String title();

    JComponent view();

    /** Commands whose keys work while the mode shows, and come before the menus'. The window keeps them refreshed. */
    default List<Command> commands() {
        return List.of();
    }

    /** Asked when the user goes back, opens something or quits. It may show a dialog. */
    default boolean mayLeave() {
        return true;
    }

    /** What Back does. */
    default void goBack(Shell shell) {
        shell.tryLeaveMode();
    }

    /** Runs once the mode has gone, in whatever way. */
    default void left() {}
}
