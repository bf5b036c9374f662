package etude.cli;

import etude.analysis.engine.EngineClient;
import etude.analysis.selfplay.Player;
import etude.analysis.selfplay.Results;
import etude.game.Game;
import etude.game.Position;
import etude.lab.EnginePlayer;
import etude.lab.Match;
import etude.lab.SolverPlayer;
import etude.lab.Tunings;
import etude.module.GameModule;
import etude.search.Limits;
import etude.search.Model;
import etude.search.Searchable;
import etude.search.Solver;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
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
        description = "Play the solver (A) against itself or another engine (B), and print A's score.")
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
    private Match.Starts starts = Match.Starts.USUAL;

    @Option(names = "--seed", paramLabel = "N", description = "Chooses the openings (default: ${DEFAULT-VALUE}).")
    private long seed = 1;

    @Override
    public Integer call() throws IOException {
        GameModule module = LabCommands.module(terminal.modules(), gameId);
        Game game = module.game();
        int otherMillis = millisB == null ? millis : millisB;
        terminal.require(games > 0 && games % 2 == 0, "--games is an even number above 0, not " + games);
        terminal.require(millis > 0 && otherMillis > 0, "a time is at least 1 ms");
        terminal.require(nodes == null || nodes > 0, "--nodes is at least 1");
        terminal.require(threads >= 1 && threads <= 256, "--threads is from 1 to 256");
        try (Player a = solver(game, millis, threads, model, tuning);
                Player b = engine.isEmpty()
                        ? solver(game, otherMillis, 1, modelB, Map.of())
                        : new EnginePlayer(
                                EngineClient.start(engine, module.engineTerms().ownDialect(), Duration.ofSeconds(10)),
                                otherMillis)) {
            terminal.println(describe(new Match(a, b).play(openings(module), games / 2, this::report)));
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
        return ExitStatus.DONE;
    }

    /** Another program's engine gets only the boards that it knows. */
    private Supplier<Position> openings(GameModule module) {
        Random random = new Random(seed);
        return Stream.generate(() -> starts.draw(module.openings(), random))
                .filter(start -> engine.isEmpty() || module.engineTerms().covers(start))
                .iterator()::next;
    }

    private void report(Results results) {
        if (results.games() % (2 * PAIRS_A_REPORT) == 0 && results.games() < games) {
            terminal.println("so far " + describe(results));
        }
    }

    private static String describe(Results results) {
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
        Limits limits = Limits.NONE.withProofs(Limits.Proofs.OFF);
        return new SolverPlayer(
                new Solver(threadCount, TABLE_MEGABYTES),
                nodes == null ? limits.withMillis(time) : limits.withNodes(nodes),
                file == null ? known.model() : Model.read(file, known.modelShape()),
                Tunings.changed(known.tuning(), changes));
    }
}
