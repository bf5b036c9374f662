package etude;

import etude.cli.EtudeCommand;
import etude.games.ataxx.AtaxxModule;
import etude.games.tzaar.TzaarModule;
import etude.module.GameModules;
import etude.ui.Launcher;
import java.io.FileDescriptor;
import java.io.FileOutputStream;

/** Starts the window or a command. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        EtudeCommand etude =
                new EtudeCommand(GameModules.of(new AtaxxModule(), new TzaarModule()), System.in, Launcher::open);
        // System.out would hide a closed pipe or a full disk.
        int status = etude.execute(new FileOutputStream(FileDescriptor.out), System.err, args);
        if (!etude.openedWindow()) {
            System.exit(status);
        }
    }
}
