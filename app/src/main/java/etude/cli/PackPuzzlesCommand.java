package etude.cli;

import etude.format.StudyFormat;
import etude.game.Game;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.Tactics;
import etude.puzzle.compose.PuzzleComposer;
import etude.puzzle.mine.PackSelector;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "pack", description = "Choose a varied pack from puzzles that have been mined.")
final class PackPuzzlesCommand implements Callable<Integer> {
    @Mixin
    private Terminal terminal = new Terminal();

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Studies with the puzzles to choose from.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--out", required = true, paramLabel = "STUDY", description = "The .json study to write.")
    private Path target = Path.of("");

    @Option(names = "--keep", paramLabel = "STUDY", description = "An earlier pack, all of whose puzzles stay.")
    private @Nullable Path earlier;

    @Option(names = "--count", required = true, paramLabel = "N", description = "The size of the pack.")
    private int count;

    @Option(names = "--rate", description = "Estimate the difficulty of the kept puzzles anew.")
    private boolean rate;

    @Override
    public Integer call() throws IOException {
        terminal.require(count > 0, "--count must be at least 1");
        terminal.require(StudyFormat.JSON.fits(target), target + " must end in .json");
        terminal.requireWritable(target);
        List<Puzzle> kept = earlier == null ? List.of() : Puzzle.allIn(terminal.read(earlier));
        List<Puzzle> found = new ArrayList<>();
        for (Path file : files) {
            found.addAll(Puzzle.allIn(terminal.read(file)));
        }
        PuzzleSearch search = new PuzzleSearch(() -> false);
        Function<Game, Tactics> tactics = game -> terminal.modules().get(game).tactics();
        if (rate) {
            kept = kept.stream().map(new PuzzleComposer(search, tactics)::rated).toList();
        }
        List<Puzzle> pack = PackSelector.pack(kept, found, count, search, tactics);
        if (!pack.isEmpty()) {
            StudyFormat.JSON.save(Puzzle.pack(pack), target);
        }
        terminal.println("Kept " + kept.size() + ", chosen " + (pack.size() - kept.size()) + " of " + found.size()
                + (pack.isEmpty() ? "; nothing was written" : ", written to " + target));
        return ExitStatus.DONE;
    }
}
