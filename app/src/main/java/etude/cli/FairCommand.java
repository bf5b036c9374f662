package etude.cli;

import com.google.gson.JsonObject;
import etude.analysis.fairness.FairnessRunner;
import etude.analysis.fairness.FairnessTally;
import etude.analysis.fairness.FirstMoves;
import etude.analysis.selfplay.MatchScore;
import etude.format.StudyFormat;
import etude.game.Position;
import etude.game.Side;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "fair",
        sortOptions = false,
        description =
                "Let the solver play itself from a position, and say how the sides fare. An estimate, not a proof.")
final class FairCommand implements Callable<Integer> {
    private static final int MOST_GAMES = 10_000;
    private static final int MOST_NODES = 10_000_000;

    @Mixin
    private Terminal terminal = new Terminal();

    @Parameters(paramLabel = "POSITION", description = "A position, in quotation marks.")
    private String position = "";

    @Option(names = "--games", paramLabel = "N", description = "How many games (default: ${DEFAULT-VALUE}).")
    private int games = FairnessTally.USUAL_GAMES;

    @Option(
            names = "--nodes",
            paramLabel = "N",
            description = "The solver's nodes for a turn, on average (default: ${DEFAULT-VALUE}).")
    private int nodes = FairnessTally.USUAL_NODES;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Another seed gives other games (default: ${DEFAULT-VALUE}).")
    private long seed = FairnessTally.USUAL_SEED;

    @Option(names = "--save", paramLabel = "FILE", description = "Write the games to a .pgn, .sgf or .json file.")
    private @Nullable Path save;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private RuleOptions rules = new RuleOptions();

    @Override
    public Integer call() throws IOException {
        terminal.require(games >= 1 && games <= MOST_GAMES, "--games is from 1 to " + MOST_GAMES + ", not " + games);
        terminal.require(nodes >= 1 && nodes <= MOST_NODES, "--nodes is from 1 to " + MOST_NODES + ", not " + nodes);
        Position start = rules.parse(position);
        terminal.require(!start.isOver(), "the game is over, so there is nothing to play. " + start.status());
        FairnessTally test = play(FairnessTally.untested(start, seed, nodes));
        FirstMoves firstMoves = Objects.requireNonNull(test.firstMoves());
        if (json) {
            terminal.println(toJson(test, firstMoves));
        } else {
            print(test, firstMoves);
        }
        return ExitStatus.DONE;
    }

    private FairnessTally play(FairnessTally untested) throws IOException {
        FairnessRunner runner = new FairnessRunner(() -> false);
        if (save == null) {
            return runner.test(untested, games, soFar -> {});
        }
        StudyFormat format = terminal.formatOfGames(save, untested.start().game());
        terminal.requireWritable(save);
        try (AutosavedOutput file = new AutosavedOutput(save, format, terminal)) {
            return runner.test(untested, games, soFar -> {
                if (soFar.played() > 0) {
                    file.update(soFar::study, soFar.played() + " of " + games + " games");
                }
            });
        }
    }

    private void print(FairnessTally test, FirstMoves firstMoves) {
        Position start = test.start();
        terminal.println(start.text());
        terminal.println("  " + test.conclusion() + ": " + test.share(Side.FIRST) + ", " + test.share(Side.SECOND));
        terminal.println("  Games: " + test.played() + " (" + test.distinct() + " different, "
                + test.first().draws() + " drawn)");
        terminal.println("  Length: " + test.lengthInWords());
        terminal.println("  Playable first moves: " + firstMoves.inWords() + " ("
                + firstMoves.playable().stream().map(start::display).collect(Collectors.joining(" ")) + ")");
    }

    private static JsonObject toJson(FairnessTally test, FirstMoves firstMoves) {
        MatchScore mover = test.of(test.start().sideToMove());
        JsonObject object = new JsonObject();
        object.addProperty("position", test.start().text());
        object.addProperty("games", test.played());
        object.addProperty("score", Math.round(1000 * mover.score()) / 1000.0);
        object.addProperty("error", Math.ceil(1000 * mover.error()) / 1000);
        object.addProperty("wins", mover.wins());
        object.addProperty("draws", mover.draws());
        object.addProperty("losses", mover.losses());
        object.addProperty("distinct", test.distinct());
        object.addProperty("length", test.length(0.5));
        object.addProperty("moves", firstMoves.legal());
        object.add("playable", Json.array(firstMoves.playable()));
        return object;
    }
}
