package etude.ui.shell;

import etude.workspace.DataFolder;
import etude.workspace.Settings;
import etude.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JFrame;

/** The window as a feature sees it. To be used on the event thread only. */
public interface Shell {
    Workspace workspace();

    Settings settings();

    DataFolder folder();

    StudyBoard board();

    /** The parent for dialogs. */
    JFrame window();

    /** Adds a group of commands to a menu, after a separator, and makes their keys work. */
    void addCommands(Menu menu, Command... group);

    /** Like {@link #addCommands}, for a group that stays at the end of its menu. */
    void addLastCommands(Menu menu, Command... group);

    /** Adds commands as a submenu, and makes their keys work. */
    void addSubmenu(Menu menu, String title, Command... group);

    /** Adds a submenu whose commands, which have no keys, are asked for each time that it opens. */
    void addSubmenu(Menu menu, String title, Supplier<List<Command>> commands);

    /** Gives a command that is in a menu a button at the top of the window too. There is room for few. */
    void addTool(Command command);

    /** Every command that is in a menu. */
    List<Command> commands();

    /** A command of another feature. */
    default Command command(String id) {
        return commands().stream()
                .filter(command -> command.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no command is called " + id));
    }

    /** Adds a panel to the window. It takes no room while it is invisible. */
    void addPanel(Slot slot, JComponent panel);

    /** Runs after every change of the workspace or the mode, and after every command. */
    void onChange(Runnable listener);

    /** Tells the commands and {@link #onChange} listeners of a change that the workspace does not know of. */
    void refresh();

    /** Puts a mode in the place of the study, or of the mode that is there, if that agrees to go. */
    void enterMode(Mode mode);

    /** Goes back to the study or the welcome screen, without asking the mode. */
    void leaveMode();

    /** Leaves the mode, if there is one and it agrees. Returns whether none is left. */
    boolean tryLeaveMode();

    Optional<Mode> mode();

    /** Whether a study is open and no mode covers it. */
    default boolean showsStudy() {
        return mode().isEmpty() && workspace().current().isPresent();
    }

    /** Shows a passing message at the foot of the window. */
    void say(String message);

    /** Like {@link #say}, in the colour of a warning. */
    void warn(String message);

    /**
     * Runs a task on a thread of its own, with progress and Cancel at the foot of the window. {@code done} gets the result
     * on the event thread, unless the task was cancelled. If it throws a checked exception or a {@code NotationException},
     * a dialog shows the message.
     *
     * @param title such as "Reviewing the game"
     */
    <T> Task.Handle run(String title, Task<T> task, Consumer<T> done);

    /** Runs when the window closes for good: the place to stop threads and processes. */
    void onClose(Runnable listener);
}
