package etude;

import etude.cli.EtudeCommand;
import etude.games.ataxx.AtaxxModule;
import etude.games.tzaar.TzaarModule;
import etude.module.GameModules;
import etude.ui.Launcher;

/** Lists the games, and starts the window or a command. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        GameModules modules = GameModules.of(new AtaxxModule(), new TzaarModule());
        EtudeCommand etude = new EtudeCommand(modules, System.in, files -> Launcher.open(modules, files));
        int status = etude.execute(args);
        if (!etude.openedWindow()) {
            System.exit(status);
        }
    }
}
