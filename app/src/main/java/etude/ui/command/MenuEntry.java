package etude.ui.command;

import java.util.stream.Stream;
import javax.swing.JMenuItem;

/** A command or a submenu. */
public interface MenuEntry {
    JMenuItem menuItem();

    /** Those whose keys work and whose conditions are kept up. */
    Stream<Command> commands();

    /** Every command that it offers now, each with the menus that lead to it from {@code path} on. */
    Stream<CommandListing> listings(String path);
}
