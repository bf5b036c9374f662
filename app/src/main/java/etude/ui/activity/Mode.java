package etude.ui.activity;

import etude.ui.command.CommandSet;
import etude.ui.widget.HelpTopic;
import javax.swing.JComponent;

/** An activity that has the whole window for a while. The window shows its title and a Back button, whose key is Esc. */
public abstract class Mode {

    protected final CommandSet commands = new CommandSet();

    public abstract String title();

    public abstract JComponent view();

    /** Where the manual describes it. */
    public abstract HelpTopic helpTopic();

    /** Their keys work while the mode shows, and come before the menus'. */
    public final CommandSet commands() {
        return commands;
    }

    /** Asked when the user goes back, opens something or quits. It may show a dialog. */
    public boolean mayLeave() {
        return true;
    }

    /** Runs once the window shows the mode. */
    public void entered() {}

    /** Runs after the user has left by Back, to go to where they came from. */
    public void wentBack() {}

    /** Runs once the mode has gone, in whatever way. */
    public void left() {}
}
