package etude.cli;

import etude.Games;
import etude.game.Game;
import etude.game.NotationException;
import picocli.CommandLine;

/** The commands for measuring and training the solver. */
final class LabCommands {
    private LabCommands() {}

    static void register(CommandLine root) {
        root.addSubcommand(new BenchCommand()).addSubcommand(new MatchCommand()).addSubcommand(new TrainCommand());
    }

    static Game game(String id) {
        return Games.byId(id)
                .orElseThrow(() -> new NotationException(NotationException.quote(id) + " is not one of the games "
                        + Games.ALL.stream().map(Game::id).toList()));
    }
}
