package etude.cli;

import etude.Bundled;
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
        return Bundled.GAMES
                .byId(id)
                .orElseThrow(() -> new NotationException(NotationException.quote(id) + " is not one of the games "
                        + Bundled.GAMES.all().stream().map(Game::id).toList()));
    }
}
