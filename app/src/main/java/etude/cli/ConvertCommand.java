package etude.cli;

import etude.diagram.Scene;
import etude.format.StudyFormat;
import etude.format.page.StudyPage;
import etude.puzzle.Puzzle;
import etude.study.Study;
import etude.task.Monitor;
import etude.workspace.share.Handouts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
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
                    "Its ending gives the format: .json for a study, .pgn or .sgf for a game's records, .epd or .fen for the chapters' starts, .html for a web page.")
    private Path target = Path.of("");

    @Option(names = "--plain", description = "Write tags and main lines only, for programs that read no notes.")
    private boolean plain;

    @Option(
            names = "--worksheet",
            description = "Write the puzzles as a web page to print, with the answers at the end.")
    private boolean worksheet;

    @Override
    public Integer call() throws IOException {
        boolean page = target.toString().toLowerCase(Locale.ROOT).endsWith(StudyPage.ENDING);
        terminal.require(page || !worksheet, "--worksheet needs an OUT that ends in .html");
        terminal.require(!page || !plain, "--plain is for records, not for a web page");
        Optional<StudyFormat> format = terminal.modules()
                .formats()
                .ofEnding(target)
                .or(() -> StudyFormat.POSITION_LISTS.stream()
                        .filter(list -> list.fits(target))
                        .findFirst());
        terminal.require(
                page || format.isPresent(), target + " must end in .json, .pgn or .sgf, or in .epd, .fen or .html");
        terminal.requireWritable(target);
        Study study = terminal.read(source);
        Handouts handouts = new Handouts(
                terminal.modules(),
                position -> Scene.of(terminal.modules().get(position.game()).painter(), position));
        if (worksheet) {
            handouts.worksheet(study.title(), Puzzle.allIn(study), target, Monitor.NONE);
        } else if (page) {
            handouts.page(study, target, Monitor.NONE);
        } else {
            (plain ? format.orElseThrow().plain() : format.orElseThrow()).save(study, target);
        }
        return ExitStatus.DONE;
    }
}
