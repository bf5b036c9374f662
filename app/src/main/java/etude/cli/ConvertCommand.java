package etude.cli;

import etude.diagram.Scene;
import etude.format.StudyFormat;
import etude.format.page.StudyPage;
import etude.practice.BundledStudies;
import etude.puzzle.Puzzle;
import etude.study.Chapter;
import etude.study.PuzzleSpec;
import etude.study.Study;
import etude.workspace.share.Handouts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "convert", description = "Write a study or record in another format.")
final class ConvertCommand implements Callable<Integer> {
    private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:-(\\d{1,9}))?");

    @Mixin
    private Terminal terminal = new Terminal();

    @Parameters(
            index = "0",
            paramLabel = "IN",
            description = "Any file that the window opens, or the name of a bundled study, such as GAME-puzzles.")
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

    @Option(
            names = "--chapters",
            paramLabel = "N[-M]",
            split = ",",
            description = "Only these chapters, counted from 1, such as 1-50,72.")
    private List<String> ranges = new ArrayList<>();

    @Option(
            names = "--theme",
            paramLabel = "IDEA",
            description =
                    "Only the puzzles on this idea, by its id in \"etude ideas\". --chapters then counts among them.")
    private @Nullable String theme;

    @Option(
            names = "--lessons",
            negatable = true,
            description = "Have a web page play every chapter as a lesson, or none. Default: those that look like one.")
    private @Nullable Boolean lessons;

    @Override
    public Integer call() throws IOException {
        boolean page = target.toString().toLowerCase(Locale.ROOT).endsWith(StudyPage.ENDING);
        terminal.require(page || !worksheet, "--worksheet needs an OUT that ends in .html");
        terminal.require(!page || !plain, "--plain is for records, not for a web page");
        terminal.require(lessons == null || (page && !worksheet), "--lessons and --no-lessons are for a web page");
        Optional<StudyFormat> format = terminal.modules()
                .formats()
                .ofEnding(target)
                .or(() -> StudyFormat.POSITION_LISTS.stream()
                        .filter(list -> list.fits(target))
                        .findFirst());
        terminal.require(
                page || format.isPresent(), target + " must end in .json, .pgn or .sgf, or in .epd, .fen or .html");
        terminal.requireWritable(target);
        Study study = chosenOf(read());
        if (page) {
            return writePage(study);
        }
        (plain ? format.orElseThrow().plain() : format.orElseThrow()).save(study, target);
        return ExitStatus.DONE;
    }

    private Study read() throws IOException {
        String name = source.toString();
        return !Files.exists(source) && name.matches("[a-z-]+") && BundledStudies.has(name)
                ? BundledStudies.read(name, terminal.modules().formats().reader())
                : terminal.read(source);
    }

    private Study chosenOf(Study study) {
        if (theme == null && ranges.isEmpty()) {
            return study;
        }
        List<Chapter> themed = study.chapters().stream().filter(this::isOnTheme).toList();
        terminal.require(!themed.isEmpty(), "no puzzle of " + source + " has the theme " + theme);
        return study.withChapters(
                ranges.isEmpty()
                        ? themed
                        : ranges.stream()
                                .flatMap(range -> numbers(range, themed.size()).boxed())
                                .distinct()
                                .map(number -> themed.get(number - 1))
                                .toList());
    }

    private boolean isOnTheme(Chapter chapter) {
        PuzzleSpec puzzle = chapter.puzzle();
        String wanted = theme;
        return wanted == null
                || (puzzle != null
                        && terminal.modules().get(chapter.game()).ideas().withId(wanted).stream()
                                .anyMatch(new Puzzle(chapter)::shows));
    }

    private IntStream numbers(String range, int count) {
        Matcher ends = RANGE.matcher(range.strip());
        String rule = "--chapters takes numbers from 1 to " + count + " and rising ranges of them, not " + range;
        terminal.require(ends.matches(), rule);
        int first = Integer.parseInt(ends.group(1));
        int last = ends.group(2) == null ? first : Integer.parseInt(ends.group(2));
        terminal.require(1 <= first && first <= last && last <= count, rule);
        return IntStream.rangeClosed(first, last);
    }

    private int writePage(Study study) throws IOException {
        Handouts handouts = new Handouts(
                terminal.modules(),
                position -> Scene.of(terminal.modules().get(position.game()).painter(), position));
        Boolean all = lessons;
        try (ConsoleMonitor monitor = new ConsoleMonitor(terminal)) {
            try {
                if (worksheet) {
                    handouts.worksheet(study.title(), Puzzle.allIn(study), target, monitor);
                } else if (all == null) {
                    handouts.page(study, target, monitor);
                } else {
                    handouts.page(study, chapter -> all, target, monitor);
                }
                return ExitStatus.DONE;
            } catch (CancellationException stopped) {
                // Said before the monitor is closed, which lets the program end.
                terminal.warn("stopped; nothing was written");
                return ExitStatus.BAD_INPUT;
            }
        }
    }
}
