package etude.cli;

import etude.format.Formats;
import etude.format.StudyFormat;
import etude.game.Game;
import etude.library.GameEntry;
import etude.library.GameExport;
import etude.library.GameFilter;
import etude.library.GameTally;
import etude.library.Library;
import etude.task.Monitor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Write the library's games to a file, with all their notes.")
final class LibraryExportCommand implements Callable<Integer> {
    @Mixin
    private Terminal terminal = new Terminal();

    @Mixin
    private LibraryOption library = new LibraryOption();

    @Mixin
    private LibraryFilterOptions filter = new LibraryFilterOptions();

    @Parameters(
            paramLabel = "OUT",
            description = "Its ending gives the format: .json for a study, .pgn or .sgf for one game's records.")
    private Path target = Path.of("");

    @Option(names = "--game", paramLabel = "GAME", description = "Only the records of this game, by its id.")
    private @Nullable String gameId;

    @Override
    public Integer call() throws IOException {
        Library source = library.in(terminal);
        Formats formats = terminal.modules().formats();
        Optional<StudyFormat> format = formats.ofEnding(target);
        terminal.require(format.isPresent(), target + " must end in .json, .pgn or .sgf");
        terminal.requireWritable(target, source.file());
        List<GameEntry> entries = wantedIn(source);
        entries.stream().map(GameEntry::game).distinct().forEach(game -> requireFits(format.orElseThrow(), game));
        int written = new GameExport(source, entries, formats).write(target, format.orElseThrow(), Monitor.NONE);
        terminal.println("Exported " + GameTally.counted(written) + " to " + target);
        return ExitStatus.DONE;
    }

    private List<GameEntry> wantedIn(Library source) throws IOException {
        GameFilter wanted = filter.filter(terminal);
        Game game = gameId == null ? null : terminal.module(gameId).game();
        List<GameEntry> entries = source.entries(wanted).stream()
                .filter(entry -> game == null || entry.game().equals(game))
                .toList();
        if (entries.isEmpty()) {
            throw new IOException(source.file() + ": the library has no such games, so nothing was written");
        }
        return entries;
    }

    private void requireFits(StudyFormat format, Game game) {
        StudyFormat records = terminal.modules().formats().recordFormat(game);
        terminal.require(
                format.equals(StudyFormat.JSON) || format.equals(records),
                format + " cannot hold games of " + game.name() + ", which go into " + records.ending()
                        + "; choose one game with --game, or write all to " + StudyFormat.JSON.ending());
    }
}
