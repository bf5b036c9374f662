package etude.cli;

import etude.format.StudyFormat;
import etude.game.Position;
import etude.module.GameModule;
import etude.workspace.compose.BookMaker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "book",
        sortOptions = false,
        description = "Write balanced starts for engine matches, one a line, none an image of another.")
final class BookCommand implements Callable<Integer> {
    private static final int STARTS_PER_PROGRESS_LINE = 25;

    @Mixin
    private Terminal terminal = new Terminal();

    @Parameters(paramLabel = "GAME", description = "The game's name, in lower case.")
    private String gameId = "";

    @Option(names = "--count", paramLabel = "N", required = true, description = "How many starts.")
    private int count;

    @Option(
            names = "--from",
            paramLabel = "POSITION",
            description = "Begin here, and not at the game's usual openings.")
    private @Nullable String from;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Another seed gives another book (default: ${DEFAULT-VALUE}).")
    private long seed = 1;

    @Option(names = "--out", paramLabel = "FILE", required = true, description = "Such as book.epd. It is replaced.")
    private Path out = Path.of("");

    @Override
    public Integer call() throws IOException {
        GameModule module = terminal.module(gameId);
        terminal.require(
                count >= 1 && count <= BookMaker.MOST_STARTS,
                "--count is from 1 to " + BookMaker.MOST_STARTS + ", not " + count);
        Function<Random, Position> origin = origin(module);
        terminal.requireWritable(out);
        try (AutosavedOutput file = new AutosavedOutput(out, StudyFormat.POSITION_LISTS.get(0), terminal)) {
            List<Position> book = new CopyOnWriteArrayList<>();
            new BookMaker(origin, seed, () -> false).make(count, start -> {
                book.add(start);
                int size = book.size();
                file.hold(() -> BookMaker.study(List.copyOf(book).subList(0, size)), size + " of " + count + " starts");
                if (size % STARTS_PER_PROGRESS_LINE == 0 && size < count) {
                    terminal.warn("starts found: " + size);
                }
            });
            if (book.size() < count) {
                file.discard();
                throw new IOException("found " + book.size() + " of " + count
                        + " balanced starts, and wrote nothing; ask for fewer, or begin from a more even position");
            }
        }
        terminal.println("Wrote " + count + (count == 1 ? " start" : " starts") + " to " + out);
        return ExitStatus.DONE;
    }

    private Function<Random, Position> origin(GameModule module) {
        if (from == null) {
            return module.openings()::usual;
        }
        Position start = terminal.modules().formats().position(from);
        terminal.require(
                start.game().equals(module.game()),
                "--from is a position of " + start.game().name() + ", not of "
                        + module.game().name());
        terminal.require(!start.isOver(), "the game is over in --from. " + start.status());
        return random -> start;
    }
}
