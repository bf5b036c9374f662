package etude.ui.frame;

import etude.text.Messages;
import etude.ui.activity.Mode;
import etude.ui.activity.Modes;
import etude.ui.activity.Tasks;
import etude.ui.command.Command;
import etude.ui.command.CommandListing;
import etude.ui.command.CommandSet;
import etude.ui.command.Menu;
import etude.ui.widget.Icons;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JFrame;

/** The commands that the user can reach now: those of the mode, if one shows, and then those of the menus. */
public final class ActiveCommands {
    final Command back;

    private final MainMenus menus;
    private final Modes modes;
    private final CommandSet inMenus = new CommandSet();

    public ActiveCommands(MainMenus menus, Modes modes, Tasks tasks) {
        this.menus = menus;
        this.modes = modes;
        back = new Command("mode.back", Messages.get("common.back"), modes::goBack)
                .key("ESCAPE")
                .icon(Icons.BACK);
        tasks.onChange(unused -> refresh());
    }

    /** To be called once, when the menus are complete. */
    void readMenus() {
        menus.all().stream().flatMap(Menu::commands).forEach(inMenus::add);
    }

    public List<Command> inMenus() {
        return inMenus.all();
    }

    /** In the order in which they are offered a key. */
    List<Command> all() {
        return Stream.concat(modes.current().stream().flatMap(this::of), inMenus().stream())
                .toList();
    }

    private Stream<Command> of(Mode mode) {
        return Stream.concat(mode.commands().all().stream(), Stream.of(back));
    }

    /** Has each ask again whether it is enabled and selected. */
    public void refresh() {
        inMenus.refresh();
        modes.current().ifPresent(mode -> mode.commands().refresh());
    }

    /** The command that finds any other by its name. */
    public Command finder(JFrame frame) {
        return new Command(
                        "help.palette", Messages.get("menu.findACommand"), () -> CommandFinder.open(frame, listings()))
                .key("menu K");
    }

    private List<CommandListing> listings() {
        refresh();
        return Stream.concat(
                        modes.current().stream()
                                .flatMap(mode -> of(mode).map(command -> new CommandListing(command, mode.title()))),
                        menus.all().stream().flatMap(menu -> menu.listings("")))
                .toList();
    }
}
