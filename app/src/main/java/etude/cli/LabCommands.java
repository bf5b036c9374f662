package etude.cli;

import etude.game.NotationException;
import etude.module.GameModule;
import etude.module.GameModules;
import picocli.CommandLine;

/** The commands for measuring and training the solver. */
final class LabCommands {
    private LabCommands() {}

    static void register(CommandLine root) {
        root.addSubcommand(new BenchCommand()).addSubcommand(new MatchCommand()).addSubcommand(new TrainCommand());
    }

    static GameModule module(GameModules modules, String id) {
        return modules.get(modules.games()
                .byId(id)
                .orElseThrow(() -> new NotationException(NotationException.quote(id) + " is not one of the games "
                        + modules.each(module -> module.game().id()))));
    }
}
