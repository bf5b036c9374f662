package etude.cli;

import etude.library.GameTally;
import etude.library.ImportResult;
import etude.task.Monitor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "add",
        description = "Add the games of files, folders or archives. A copy of a game that is there is merged into it.")
final class LibraryAddCommand implements Callable<Integer> {
    /** Progress is shown only beyond this many games. */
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
        ImportResult result = library.in(terminal).addFiles(sources, Monitor.NONE, this::showProgress);
        result.warnings().forEach(terminal::warn);
        result.merged().forEach(copy -> terminal.println(describe(copy)));
        terminal.println(result.summary());
        return result.unread() == 0 ? ExitStatus.DONE : ExitStatus.BAD_INPUT;
    }

    private static String describe(ImportResult.MergedCopy copy) {
        return "Merged into " + copy.id() + ". " + copy.title() + ": "
                + copy.differences().stream()
                        .map(difference -> switch (difference) {
                            case MOVES -> "more moves";
                            case RESULT -> "the result";
                            case NOTES -> "notes or variations";
                            case TAGS -> "tags";
                            case JUDGEMENT -> "another judgement of a move, which was not taken";
                        })
                        .collect(Collectors.joining(", "));
    }

    private void showProgress(ImportResult soFar) {
        int games = soFar.gamesRead();
        if (games > QUIET_GAMES) {
            terminal.warn(GameTally.counted(games) + " read");
        }
    }
}
