package etude.cli;

import etude.format.StudyFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "convert", description = "Write a study or record in another format.")
final class ConvertCommand implements Callable<Integer> {
    @Mixin
    private Terminal terminal = new Terminal();

    @Parameters(index = "0", paramLabel = "IN", description = "Any file that the window opens.")
    private Path source = Path.of("");

    @Parameters(
            index = "1",
            paramLabel = "OUT",
            description =
                    "Its ending gives the format: .json for a study, .pgn or .sgf for a game's records, .epd or .fen for the chapters' starts.")
    private Path target = Path.of("");

    @Option(names = "--plain", description = "Write tags and main lines only, for programs that read no notes.")
    private boolean plain;

    @Override
    public Integer call() throws IOException {
        Optional<StudyFormat> format = terminal.modules()
                .formats()
                .ofEnding(target)
                .or(() -> StudyFormat.POSITION_LISTS.stream()
                        .filter(list -> list.fits(target))
                        .findFirst());
        terminal.require(format.isPresent(), target + " must end in .json, .pgn or .sgf, or in .epd or .fen");
        terminal.require(
                !Files.exists(source) || !Files.exists(target) || !Files.isSameFile(source, target),
                "IN and OUT are the same file; give OUT another name");
        (plain ? format.orElseThrow().plain() : format.orElseThrow()).save(terminal.read(source), target);
        return ExitStatus.DONE;
    }
}
