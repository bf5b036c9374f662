package etude.cli;

import etude.analysis.opening.TreeGrower;
import etude.format.ReadResult;
import etude.format.StudyFormat;
import etude.game.Position;
import etude.game.Symmetries;
import etude.study.Chapter;
import etude.study.MovePath;
import etude.study.Study;
import etude.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "openings",
        sortOptions = false,
        description = "Grow an opening tree: the sound moves of both sides, and natural errors with their refutations.")
final class OpeningsCommand implements Callable<Integer> {
    private static final long SAVE_NANOS = TimeUnit.SECONDS.toNanos(10);

    @Mixin
    private Terminal terminal = new Terminal();

    @Parameters(
            paramLabel = "POSITION",
            description = "A position, in quotation marks; or a game's name in lower case, for each of its layouts.")
    private String position = "";

    @Option(names = "--positions", paramLabel = "N", required = true, description = "At least so many moves in a tree.")
    private int moves;

    @Option(
            names = "--nodes",
            paramLabel = "N",
            description = "How long each position is searched (default: ${DEFAULT-VALUE}).")
    private int nodes = TreeGrower.USUAL_NODES;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            required = true,
            description =
                    "A study, such as tree.etude.json. If it exists, its chapter with this start is grown further.")
    private Path out = Path.of("");

    @Mixin
    private RuleOptions rules = new RuleOptions();

    private long nextSaveNanos = System.nanoTime() + SAVE_NANOS;

    @Override
    public Integer call() throws IOException {
        terminal.require(
                moves >= 1 && moves <= TreeGrower.MOST_MOVES,
                "--positions is from 1 to " + TreeGrower.MOST_MOVES + ", not " + moves);
        terminal.require(
                nodes >= 1 && nodes <= TreeGrower.MOST_NODES,
                "--nodes is from 1 to " + TreeGrower.MOST_NODES + ", not " + nodes);
        List<Chapter> starts = starts();
        terminal.requireWritable(out);
        StudyFormat format = terminal.formatOfGames(out, starts.get(0).game());
        Study study = Files.exists(out) && Files.size(out) > 0
                ? existing()
                : Study.of(
                        Messages.get("opening.studyTitle", starts.get(0).game().name()), starts.subList(0, 1));
        try (AutosavedOutput file = new AutosavedOutput(out, format, terminal)) {
            for (Chapter start : starts) {
                study = grown(study, start, file);
            }
        }
        return ExitStatus.DONE;
    }

    private List<Chapter> starts() {
        if (terminal.modules().games().byId(position).isPresent()) {
            return layouts(position).stream()
                    .map(layout ->
                            Chapter.of(layout.name(), rules.parse(layout.start().text())))
                    .toList();
        }
        Position start = rules.parse(position);
        terminal.require(!start.isOver(), "the game is over. " + start.status());
        String name = layouts(start.game().id()).stream()
                .filter(layout -> layout.start().text().equals(start.text()))
                .map(Chapter::name)
                .findFirst()
                .orElse(Messages.get("opening.tree"));
        return List.of(Chapter.of(name, start));
    }

    private List<Chapter> layouts(String game) {
        return terminal.module(game).setupTools().layouts();
    }

    /** What cannot be read would be lost in saving. */
    private Study existing() throws IOException {
        ReadResult read = terminal.modules().formats().reader().read(out);
        if (!read.warnings().isEmpty()) {
            throw new IOException(out + " was left as it is, since not all of it can be read: "
                    + read.warnings().get(0));
        }
        return read.study();
    }

    private Study grown(Study before, Chapter start, AutosavedOutput file) {
        List<Chapter> chapters = new ArrayList<>(before.chapters());
        int index = IntStream.range(0, chapters.size())
                .filter(i -> isTreeOf(start.start(), chapters.get(i)))
                .findFirst()
                .orElse(chapters.size());
        if (index == chapters.size()) {
            chapters.add(start);
        }
        Study study = before.withChapters(chapters);
        Chapter chapter = chapters.get(index);
        TreeGrower grower = new TreeGrower(
                chapter,
                MovePath.ROOT,
                nodes,
                terminal.modules().get(start.game()).tactics()::temptation,
                () -> false);
        grower.grow(moves, done -> {
            if (System.nanoTime() - nextSaveNanos >= 0) {
                terminal.warn(chapter.name() + ": " + done + " of " + moves + " moves");
                save(study, index, grower, file);
            }
            return true;
        });
        Study after = save(study, index, grower, file);
        terminal.println(
                chapter.name() + ": " + after.chapters().get(index).root().descendants() + " moves in " + out
                        + (grower.moves() < moves ? "; every line ends the game or repeats" : ""));
        return after;
    }

    private static boolean isTreeOf(Position start, Chapter chapter) {
        return chapter.puzzle() == null
                && chapter.start().rules().equals(start.rules())
                && Symmetries.key(chapter.start()).equals(Symmetries.key(start));
    }

    private Study save(Study study, int index, TreeGrower grower, AutosavedOutput file) {
        Study now = study.withChapter(index, grower.writeInto(study.chapters().get(index)));
        file.update(() -> now, "the tree so far, which the same command grows further");
        nextSaveNanos = System.nanoTime() + SAVE_NANOS;
        return now;
    }
}
