package etude.cli;

import etude.format.ReadResult;
import etude.puzzle.Puzzle;
import etude.puzzle.PuzzleSearch;
import etude.puzzle.verify.PuzzleVerifier;
import etude.puzzle.verify.SoundnessFinding;
import etude.puzzle.verify.SoundnessReport;
import etude.puzzle.verify.SparePieces;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "verify", description = "Prove each puzzle again. The status is 1 if one is unsound.")
final class VerifyPuzzlesCommand implements Callable<Integer> {
    @Mixin
    private Terminal terminal = new Terminal();

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Studies whose chapters are puzzles.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--spare-pieces", description = "Also list the pieces that each puzzle can do without. Slower.")
    private boolean sparePieces;

    @Override
    public Integer call() throws IOException {
        PuzzleSearch search = new PuzzleSearch(() -> false);
        boolean allSound = true;
        for (Path file : files) {
            allSound &= verify(file, search);
        }
        return allSound ? ExitStatus.DONE : ExitStatus.CHECK_FAILED;
    }

    private boolean verify(Path file, PuzzleSearch search) throws IOException {
        ReadResult reading = terminal.modules().formats().reader().read(file);
        reading.warnings().forEach(warning -> terminal.warn(file + ": " + warning));
        List<Puzzle> puzzles = Puzzle.allIn(reading.study());
        int failed = 0;
        int doubtful = 0;
        for (Puzzle puzzle : puzzles) {
            SoundnessReport report = PuzzleVerifier.verify(puzzle, search);
            print(sparePieces ? SparePieces.addTo(report, search) : report);
            failed += report.isSound() ? 0 : 1;
            doubtful += report.has(SoundnessFinding.Topic.DOUBT) ? 1 : 0;
        }
        terminal.println(
                file + ": puzzles " + puzzles.size() + ", unsound or not proven " + failed + ", doubtful " + doubtful);
        // What could not be read may have been a puzzle, or part of a solution.
        return failed == 0 && reading.warnings().isEmpty();
    }

    private void print(SoundnessReport report) {
        Puzzle puzzle = report.puzzle();
        terminal.println(puzzle.chapter().name() + " (" + puzzle.shortGoal() + "): " + report.summary());
        for (SoundnessFinding finding : report.findings()) {
            terminal.println((finding.topic().isFault() ? "  fault: " : "  note: ") + finding.text());
        }
    }
}
