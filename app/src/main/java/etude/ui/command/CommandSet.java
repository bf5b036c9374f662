package etude.ui.command;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Commands that act on the same things, so that after any of them runs, all ask their conditions again. */
public final class CommandSet {
    private final List<Command> commands = new ArrayList<>();

    public Command add(Command command) {
        command.attach(this::refresh);
        commands.add(command);
        return command;
    }

    public void addAll(List<Command> more) {
        more.forEach(this::add);
    }

    public List<Command> all() {
        return Collections.unmodifiableList(commands);
    }

    /** To be called when what they act on has changed in another way. */
    public void refresh() {
        commands.forEach(command -> Listeners.isolated(command::refresh));
    }
}
