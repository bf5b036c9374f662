package etude.ui.command;

import javax.swing.Action;

/**
 * A command as Find a Command offers it.
 *
 * @param path the menus that lead to it, or the mode that has it
 */
public record CommandListing(Command command, String path) {
    public String title() {
        return String.valueOf(command.getValue(Action.NAME));
    }
}
