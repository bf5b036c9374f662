package etude.cli;

import com.google.gson.JsonObject;
import etude.analysis.fairness.FairnessComparison;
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
import java.util.Optional;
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
                "Let the solver play itself from a position, and say how the sides fare, beside the standard start. An estimate, not a proof.")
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
        FairnessComparison both =
                play(FairnessComparison.of(FairnessTally.untested(start, seed, nodes), unused -> Optional.empty()));
        FirstMoves firstMoves = Objects.requireNonNull(both.draft().firstMoves());
        if (json) {
            terminal.println(toJson(both, firstMoves));
        } else {
            print(both, firstMoves);
        }
        return ExitStatus.DONE;
    }

    private FairnessComparison play(FairnessComparison untested) throws IOException {
        FairnessRunner runner = new FairnessRunner(() -> false);
        if (save == null) {
            return runner.compare(untested, games, soFar -> {});
        }
        StudyFormat format =
                terminal.formatOfGames(save, untested.draft().start().game());
        terminal.requireWritable(save);
        try (AutosavedOutput file = new AutosavedOutput(save, format, terminal)) {
            return runner.compare(untested, games, both -> {
                FairnessTally soFar = both.draft();
                file.update(soFar::study, soFar.played() + " of " + games + " games");
            });
        }
    }

    private void print(FairnessComparison both, FirstMoves firstMoves) {
        FairnessTally test = both.draft();
        Position start = test.start();
        terminal.println(start.text());
        terminal.println("  " + both.conclusion() + ": " + shares(test));
        both.standard()
                .ifPresent(usual ->
                        terminal.println("  Standard start: " + shares(usual) + " in " + usual.played() + " games"));
        terminal.println("  Games: " + test.played() + " (" + test.distinct() + " different, "
                + test.first().draws() + " drawn)");
        terminal.println("  Length: " + test.lengthInWords());
        terminal.println("  Playable first moves: " + firstMoves.inWords() + " ("
                + firstMoves.playable().stream().map(start::display).collect(Collectors.joining(" ")) + ")");
    }

    private static String shares(FairnessTally test) {
        return test.share(Side.FIRST) + ", " + test.share(Side.SECOND);
    }

    private static JsonObject scoreJson(FairnessTally test, Side side) {
        JsonObject object = new JsonObject();
        object.addProperty("position", test.start().text());
        object.addProperty("games", test.played());
        object.addProperty("score", Math.round(1000 * test.of(side).score()) / 1000.0);
        object.addProperty("error", Math.ceil(1000 * test.of(side).error()) / 1000);
        return object;
    }

    private static JsonObject toJson(FairnessComparison both, FirstMoves firstMoves) {
        FairnessTally test = both.draft();
        Side side = test.start().sideToMove();
        MatchScore mover = test.of(side);
        JsonObject object = scoreJson(test, side);
        object.addProperty("wins", mover.wins());
        object.addProperty("draws", mover.draws());
        object.addProperty("losses", mover.losses());
        object.addProperty("distinct", test.distinct());
        object.addProperty("length", test.length(0.5));
        object.addProperty("moves", firstMoves.legal());
        object.add("playable", Json.array(firstMoves.playable()));
        object.addProperty("conclusion", both.conclusion());
        object.add(
                "standard", both.standard().map(usual -> scoreJson(usual, side)).orElse(null));
        return object;
    }
}
