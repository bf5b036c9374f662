package etude.cli;

import etude.library.GameTally;
import etude.library.ImportResult;
import etude.task.Monitor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "add", description = "Add the games of files, folders or archives. Those that are there are skipped.")
final class LibraryAddCommand implements Callable<Integer> {
    /** So few are added before anyone wonders how far it has come. */
    private static final int QUIET_GAMES = 5000;

    @Mixin
    private Terminal terminal = new Terminal();

    @Mixin
    private LibraryOption library = new LibraryOption();

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "Any file that the window opens, or a folder of them.")
    private List<Path> sources = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        ImportResult additions = library.in(terminal).addFiles(sources, Monitor.NONE, this::showProgress);
        additions.warnings().forEach(terminal::warn);
        terminal.println(additions.summary());
        return additions.unread() == 0 ? ExitStatus.DONE : ExitStatus.BAD_INPUT;
    }

    private void showProgress(ImportResult soFar) {
        int games = soFar.added() + soFar.known();
        if (games > QUIET_GAMES) {
            terminal.warn(GameTally.counted(games) + " read");
        }
    }
}
