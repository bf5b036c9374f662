package etude.cli;

import etude.analysis.engine.EngineClient;
import etude.analysis.engine.EngineCommandLine;
import etude.analysis.selfplay.MatchScore;
import etude.analysis.selfplay.Player;
import etude.format.ReadResult;
import etude.format.StudyFormat;
import etude.game.Game;
import etude.game.Position;
import etude.lab.EnginePlayer;
import etude.lab.Match;
import etude.lab.MatchRecord;
import etude.lab.PruningOverrides;
import etude.lab.SolverPlayer;
import etude.module.GameModule;
import etude.search.Model;
import etude.search.SearchLimits;
import etude.search.Searchable;
import etude.search.solver.Solver;
import etude.study.Chapter;
import etude.study.Study;
import etude.workspace.compose.Seeds;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "match",
        sortOptions = false,
        description = "Play two engines, A and B, and print A's score. Each is the solver unless another is named.")
final class MatchCommand implements Callable<Integer> {
    private static final int TABLE_MEGABYTES = 32;
    private static final int PAIRS_A_REPORT = 25;

    @Mixin
    private Terminal terminal = new Terminal();

    @Parameters(index = "0", paramLabel = "GAME", description = "The game's name, in lower case.")
    private String gameId = "";

    @Parameters(
            index = "1..*",
            paramLabel = "ENGINE",
            description = "B's command line; it must speak the game's protocol.")
    private List<String> engine = new ArrayList<>();

    @Option(names = "--engine-a", paramLabel = "COMMAND", description = "A's command line, as one argument.")
    private @Nullable String engineA;

    @Option(
            names = "--engine-b",
            paramLabel = "COMMAND",
            description = "B's command line as one argument, in place of ENGINE.")
    private @Nullable String engineB;

    @Option(
            names = "--book",
            paramLabel = "FILE",
            description = "The starts to play, in their order: a list of positions, or games whose ends are taken.")
    private @Nullable Path book;

    @Option(names = "--save", paramLabel = "FILE", description = "Write the games to a .pgn, .sgf or .json file.")
    private @Nullable Path save;

    @Option(names = "--games", paramLabel = "N", description = "An even number (default: ${DEFAULT-VALUE}).")
    private int games = 100;

    @Option(names = "--ms", paramLabel = "MS", description = "The time for a turn (default: ${DEFAULT-VALUE}).")
    private int millis = 50;

    @Option(names = "--ms-b", paramLabel = "MS", description = "B's time, if it differs.")
    private @Nullable Integer millisB;

    @Option(names = "--nodes", paramLabel = "N", description = "The solver's nodes for a turn, in place of a time.")
    private @Nullable Long nodes;

    @Option(names = "--threads", paramLabel = "N", description = "A's threads; B has one.")
    private int threads = 1;

    @Option(names = "--model", paramLabel = "FILE", description = "A's model, in place of the shipped one.")
    private @Nullable Path model;

    @Option(names = "--model-b", paramLabel = "FILE", description = "B's model.")
    private @Nullable Path modelB;

    @Option(names = "--tune", paramLabel = "NAME=N", description = "Change one of A's search settings.")
    private Map<String, Integer> tuning = new HashMap<>();

    @Option(names = "--starts", paramLabel = "KIND", description = "usual, or unusual: other boards, or placement.")
    private Match.@Nullable Starts starts;

    @Option(names = "--seed", paramLabel = "N", description = "Chooses the openings (default: 1), or shuffles a book.")
    private @Nullable Long seed;

    @Override
    public Integer call() throws IOException {
        GameModule module = terminal.module(gameId);
        Game game = module.game();
        int otherMillis = millisB == null ? millis : millisB;
        terminal.require(games > 0 && games % 2 == 0, "--games is an even number above 0, not " + games);
        terminal.require(millis > 0 && otherMillis > 0, "a time is at least 1 ms");
        terminal.require(nodes == null || nodes > 0, "--nodes is at least 1");
        terminal.require(threads >= 1 && threads <= 256, "--threads is from 1 to 256");
        terminal.require(engineB == null || engine.isEmpty(), "name B by --engine-b or by ENGINE, not by both");
        terminal.require(book == null || starts == null, "give --book or --starts, not both");
        List<String> commandA = command("--engine-a", engineA);
        List<String> commandB = engine.isEmpty() ? command("--engine-b", engineB) : engine;
        terminal.require(
                commandA.isEmpty() || (model == null && tuning.isEmpty() && threads == 1),
                "--model, --tune and --threads are for the solver, not for --engine-a");
        terminal.require(
                commandA.isEmpty() || commandB.isEmpty() || nodes == null,
                "--nodes is for the solver, which does not play here; give --ms");
        boolean outside = !commandA.isEmpty() || !commandB.isEmpty();
        Supplier<Position> openings = book == null ? openings(module, outside) : openings(book, module, outside);
        StudyFormat format = save == null ? StudyFormat.JSON : terminal.formatOfGames(save, game);
        if (save != null) {
            terminal.requireWritable(save, filesAmong(commandA, commandB));
        }
        try (Player a = commandA.isEmpty()
                        ? solver(game, millis, threads, model, tuning)
                        : outside(commandA, module, millis);
                Player b = commandB.isEmpty()
                        ? solver(game, otherMillis, 1, modelB, Map.of())
                        : outside(commandB, module, otherMillis);
                AutosavedOutput file = save == null ? null : new AutosavedOutput(save, format, terminal)) {
            MatchRecord record = new MatchRecord(a.name(), b.name());
            terminal.println(describe(new Match(a, b).play(openings, games / 2, this::report, (played, side) -> {
                if (file != null) {
                    Study soFar = record.add(played, side);
                    file.update(() -> soFar, soFar.chapters().size() + " of " + games + " games");
                }
            })));
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
        return ExitStatus.DONE;
    }

    /** What the engines may read, such as their weights or settings. */
    private static Path[] filesAmong(List<String> commandA, List<String> commandB) {
        return Stream.concat(commandA.stream(), commandB.stream())
                .map(File::new)
                .filter(File::isFile)
                .map(File::toPath)
                .toArray(Path[]::new);
    }

    private List<String> command(String option, @Nullable String line) {
        if (line == null) {
            return List.of();
        }
        List<String> words = EngineCommandLine.words(line);
        terminal.require(!words.isEmpty(), option + " names no program");
        return EngineCommandLine.command(words.get(0), words.subList(1, words.size()));
    }

    private static Player outside(List<String> command, GameModule module, int time) throws IOException {
        return new EnginePlayer(
                EngineClient.start(command, module.engineSupport().ownProtocol(), Duration.ofSeconds(10)), time);
    }

    /** Another program's engine gets only the boards that it knows. */
    private Supplier<Position> openings(GameModule module, boolean outside) {
        Random random = new Random(seed == null ? 1 : seed);
        Match.Starts kind = starts == null ? Match.Starts.USUAL : starts;
        return Stream.generate(() -> kind.draw(module.openings(), random))
                .filter(start -> !outside || module.engineSupport().covers(start))
                .iterator()::next;
    }

    /** A book that was read only in part would make another match than was asked for. */
    private Supplier<Position> openings(Path file, GameModule module, boolean outside) throws IOException {
        ReadResult reading = terminal.modules().formats().reader().read(file);
        if (!reading.warnings().isEmpty()) {
            throw new IOException(file + ": " + reading.warnings().get(0));
        }
        List<Position> all = new ArrayList<>();
        for (Chapter chapter : reading.study().chapters()) {
            Position start = chapter.start().playAll(chapter.root().mainLine());
            String place = file + ": start " + (all.size() + 1);
            terminal.require(
                    start.game().equals(module.game()),
                    place + " is of " + start.game().name() + ", not of "
                            + module.game().name());
            terminal.require(!start.isOver(), place + " is a finished game");
            terminal.require(
                    !outside
                            || (module.engineSupport().covers(start)
                                    && start.rules().isEmpty()),
                    place + " has a board or a house rule that other engines do not know");
            all.add(start);
        }
        if (seed != null) {
            Collections.shuffle(all, Seeds.random(seed));
        }
        if (all.size() < games / 2) {
            terminal.warn(file + " has starts for " + 2 * all.size()
                    + " games. They will be repeated, so the margin will be too small");
        }
        return Stream.iterate(0, index -> (index + 1) % all.size())
                .map(all::get)
                .iterator()::next;
    }

    private void report(MatchScore results) {
        if (results.games() % (2 * PAIRS_A_REPORT) == 0 && results.games() < games) {
            terminal.println("so far " + describe(results));
        }
    }

    private static String describe(MatchScore results) {
        return String.format(
                Locale.ROOT,
                "+%d =%d -%d, score %.1f%% ± %.1f%%",
                results.wins(),
                results.draws(),
                results.losses(),
                100 * results.score(),
                100 * results.error());
    }

    private Player solver(Game game, int time, int threadCount, @Nullable Path file, Map<String, Integer> changes)
            throws IOException {
        Searchable known = Searchable.of(game.start());
        SearchLimits limits = SearchLimits.NONE.withProofs(SearchLimits.Proofs.OFF);
        return new SolverPlayer(
                new Solver(threadCount, TABLE_MEGABYTES),
                nodes == null ? limits.withMillis(time) : limits.withNodes(nodes),
                file == null ? known.model() : Model.read(file, known.modelInputs()),
                PruningOverrides.changed(known.tuning(), changes));
    }
}
