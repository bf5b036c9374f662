package etude.cli;

import etude.game.NotationException;
import etude.lab.Training;
import etude.module.GameModule;
import etude.search.Model;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "train", description = "Learn a game's model by self-play, going on from any checkpoints in FOLDER.")
final class TrainCommand implements Callable<Integer> {
    private static final Pattern ROUND = Pattern.compile(
            "(?:([1-9]\\d?)x)?([1-9]\\d{0,5}):(0|[1-9]\\d{0,7}):([1-9]\\d?):(\\d\\d?)(?::([1-9]\\d?)(?::([1-9]))?)?");

    @Mixin
    private Terminal terminal = new Terminal();

    @Parameters(index = "0", paramLabel = "GAME", description = "The game's name, in lower case.")
    private String gameId = "";

    @Parameters(index = "1", paramLabel = "FOLDER", description = "For each round's games and model.")
    private Path folder = Path.of("");

    @Parameters(
            index = "2..*",
            arity = "1..*",
            paramLabel = "ROUND",
            description = "Thousands of positions to play, nodes a move, rounds to learn from, and "
                    + "foresight in percent, as in 500:200:2:97. A fifth number is the pace, in percent (default: 50), and a sixth the passes (default: 2). "
                    + "3x before a round repeats it three times. With 0 nodes, a new network imitates the last.")
    private List<String> rounds = new ArrayList<>();

    @Option(names = "--from", paramLabel = "FILE", description = "The model to begin with, in place of a blank one.")
    private @Nullable Path from;

    @Option(names = "--width", paramLabel = "N", description = "Widen the network to this multiple of 16.")
    private int width = Model.LEAST_WIDTH;

    @Override
    public Integer call() throws IOException {
        GameModule module = terminal.module(gameId);
        terminal.require(
                width > 0 && width <= Model.MOST_WIDTH && width % Model.LEAST_WIDTH == 0,
                "--width is a multiple of " + Model.LEAST_WIDTH + " up to " + Model.MOST_WIDTH + ", not " + width);
        List<Training.Round> plan =
                rounds.stream().flatMap(text -> rounds(text).stream()).toList();
        Training training = new Training(module.game(), module.openings(), folder, terminal::println);
        if (from != null) {
            training.beginWith(from);
        }
        terminal.println("the model is " + training.run(plan, width));
        return ExitStatus.DONE;
    }

    private static List<Training.Round> rounds(String text) {
        Matcher parts = ROUND.matcher(text);
        if (!parts.matches()) {
            throw new NotationException(NotationException.quote(text) + " is not a round; one looks like 500:200:2:97");
        }
        Training.Round round = new Training.Round(
                1000 * Integer.parseInt(parts.group(2)),
                Integer.parseInt(parts.group(3)),
                Integer.parseInt(parts.group(4)),
                Integer.parseInt(parts.group(5)) / 100.0,
                parts.group(6) == null ? 0.5 : Integer.parseInt(parts.group(6)) / 100.0,
                parts.group(7) == null ? 2 : Integer.parseInt(parts.group(7)));
        return Collections.nCopies(parts.group(1) == null ? 1 : Integer.parseInt(parts.group(1)), round);
    }
}
