package etude.cli;

import etude.analysis.engine.Dialect;
import etude.analysis.engine.EngineClient;
import etude.analysis.selfplay.Player;
import etude.game.Game;
import etude.games.ataxx.rules.Ataxx;
import etude.lab.EnginePlayer;
import etude.lab.Match;
import etude.lab.SolverPlayer;
import etude.lab.Tunings;
import etude.search.Limits;
import etude.search.Model;
import etude.search.Searchable;
import etude.search.Solver;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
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

    @Parameters(index = "0", paramLabel = "GAME", description = "ataxx or tzaar.")
    private String gameId = "";

    @Parameters(index = "1..*", paramLabel = "ENGINE", description = "B's command line; UAI for Ataxx, else UGI.")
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
        Game game = LabCommands.game(gameId);
        int otherMillis = millisB == null ? millis : millisB;
        terminal.require(games > 0 && games % 2 == 0, "--games is an even number above 0, not " + games);
        terminal.require(millis > 0 && otherMillis > 0, "a time is at least 1 ms");
        terminal.require(nodes == null || nodes > 0, "--nodes is at least 1");
        terminal.require(threads >= 1 && threads <= 256, "--threads is from 1 to 256");
        try (Player a = solver(game, millis, threads, model, tuning);
                Player b = engine.isEmpty()
                        ? solver(game, otherMillis, 1, modelB, Map.of())
                        : new EnginePlayer(
                                EngineClient.start(
                                        engine,
                                        game.equals(Ataxx.GAME) ? Dialect.UAI : Dialect.UGI,
                                        Duration.ofSeconds(10)),
                                otherMillis)) {
            Match.Tally result = new Match(a, b).play(game, starts, games / 2, seed, this::report);
            terminal.println(result.toString());
        }
        return ExitStatus.DONE;
    }

    private void report(Match.Tally tally) {
        if (tally.games() % (2 * PAIRS_A_REPORT) == 0 && tally.games() < games) {
            terminal.println("so far " + tally);
        }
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
