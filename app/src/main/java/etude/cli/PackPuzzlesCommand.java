package etude.cli;

import etude.format.ReadResult;
import etude.format.StudyFormat;
import etude.game.Game;
import etude.idea.Explainer;
import etude.module.GameModules;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.Tactics;
import etude.puzzle.compose.PuzzleComposer;
import etude.puzzle.mine.PackSelector;
import etude.puzzle.mine.PackSelector.Pack;
import etude.puzzle.mine.RetiredPuzzles;
import etude.study.Chapter;
import etude.study.Study;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "pack", description = "Choose a varied pack from puzzles that have been mined.")
final class PackPuzzlesCommand implements Callable<Integer> {
    private static final int PUZZLES_PER_PROGRESS_LINE = 100;

    @Mixin
    private Terminal terminal = new Terminal();

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Studies with the puzzles to choose from.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--out", required = true, paramLabel = "STUDY", description = "The .json study to write.")
    private Path target = Path.of("");

    @Option(
            names = "--keep",
            paramLabel = "STUDY",
            description = "An earlier pack, all of whose puzzles stay unless --prune is given.")
    private @Nullable Path earlier;

    @Option(names = "--count", required = true, paramLabel = "N", description = "The size of the pack.")
    private int count;

    @Option(names = "--rate", description = "Estimate the difficulty of the kept puzzles anew.")
    private boolean rate;

    @Option(
            names = "--prune",
            description =
                    "Let an earlier puzzle go if it is doubted or has no reason, or if a better one needs its place.")
    private boolean prune;

    @Option(
            names = "--retired",
            paramLabel = "STUDY",
            description = "Add the puzzles that --prune lets go to this .json study, which need not exist.")
    private @Nullable Path retiredFile;

    @Option(
            names = "--answers",
            paramLabel = "FILE",
            description = "Keep what verifying and explaining find in this file, and use what it has already.")
    private @Nullable Path answerFile;

    @Option(
            names = "--verified",
            description = "Do not verify the FILEs again: this version's `find` has written them.")
    private boolean verified;

    @Option(
            names = "--nodes",
            paramLabel = "N",
            description = "For each search of a puzzle's explanation (default: ${DEFAULT-VALUE}, as in the window).")
    private long nodes = Explainer.USUAL_NODES;

    @Override
    public Integer call() throws IOException {
        terminal.require(count > 0, "--count must be at least 1");
        terminal.require(nodes > 0, "--nodes must be at least 1");
        terminal.require(earlier != null || !prune, "--prune needs --keep");
        terminal.require(StudyFormat.JSON.fits(target), target + " must end in .json");
        terminal.require(retiredFile == null || prune, "--retired needs --prune");
        requireOwnFiles();
        Optional<Study> retired = retiredFile == null ? Optional.empty() : readRetired(retiredFile);
        List<Puzzle> kept = earlier == null ? List.of() : Puzzle.allIn(terminal.read(earlier));
        List<Puzzle> found = new ArrayList<>();
        for (Path file : files) {
            found.addAll(Puzzle.allIn(terminal.read(file)));
        }
        PackSelector.Answers answers =
                answerFile == null ? (question, search) -> search.get() : new PackAnswerFile(answerFile);
        Function<Game, Tactics> tactics = game -> terminal.modules().get(game).tactics();
        if (rate) {
            kept = kept.stream()
                    .map(new PuzzleComposer(new PuzzleSearch(() -> false), tactics)::rated)
                    .toList();
        }
        Pack pack = PackSelector.pack(
                kept,
                found,
                new PackSelector.Options(count, prune, verified),
                tactics,
                new GameModules(terminal.modules().all(), nodes)::explainer,
                answers,
                this::reportProgress);
        List<Puzzle> puzzles = pack.puzzles();
        if (!puzzles.isEmpty()) {
            StudyFormat.JSON.save(Puzzle.pack(puzzles), target);
            if (retiredFile != null) {
                retire(retiredFile, retired, kept, puzzles);
            }
        }
        terminal.println("Kept " + pack.kept() + (prune ? " of " + kept.size() : "") + ", chosen "
                + (puzzles.size() - pack.kept()) + " of " + found.size()
                + (puzzles.isEmpty() ? "; nothing was written" : ", written to " + target));
        terminal.println(
                "Passed over: " + pack.flawed() + " unsound or doubted, " + pack.unexplained() + " with no reason");
        pack.missedLimits().forEach(limit -> terminal.println("Not met: " + limit));
        return ExitStatus.DONE;
    }

    private void requireOwnFiles() throws IOException {
        Set<Path> seen = new HashSet<>();
        for (Path file : Stream.of(target, retiredFile, answerFile)
                .filter(Objects::nonNull)
                .toList()) {
            terminal.requireWritable(file);
            terminal.require(seen.add(file.toAbsolutePath().normalize()), file + " is named twice");
        }
    }

    /** It is written anew, so nothing of it may be lost in reading. */
    private Optional<Study> readRetired(Path file) throws IOException {
        terminal.require(StudyFormat.JSON.fits(file), file + " must end in .json");
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        ReadResult reading = terminal.modules().formats().reader().read(file);
        terminal.require(reading.studyFile() && reading.warnings().isEmpty(), file + " is not a whole study");
        return Optional.of(reading.study());
    }

    private void retire(Path file, Optional<Study> before, List<Puzzle> earlier, List<Puzzle> pack) throws IOException {
        List<Chapter> all = RetiredPuzzles.after(before.map(Study::chapters).orElse(List.of()), earlier, pack);
        if (!all.isEmpty()) {
            StudyFormat.JSON.save(
                    before.map(study -> study.withChapters(all)).orElseGet(() -> Study.of("Retired puzzles", all)),
                    file);
            terminal.println("Retired: " + all.size() + " in " + file);
        }
    }

    private void reportProgress(int size) {
        if (size % PUZZLES_PER_PROGRESS_LINE == 0) {
            terminal.warn("puzzles chosen: " + size);
        }
    }
}
