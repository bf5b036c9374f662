package etude.cli;

import etude.format.StudyFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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
            description = "Its ending gives the format: .json for a study, .pgn for Ataxx, .sgf for TZAAR.")
    private Path target = Path.of("");

    @Override
    public Integer call() throws IOException {
        Optional<StudyFormat> format = StudyFormat.ofEnding(target);
        terminal.require(format.isPresent(), target + " must end in .json, .pgn or .sgf");
        terminal.require(
                !Files.exists(source) || !Files.exists(target) || !Files.isSameFile(source, target),
                "IN and OUT are the same file; give OUT another name");
        format.orElseThrow().save(terminal.read(source), target);
        return ExitStatus.DONE;
    }
}
