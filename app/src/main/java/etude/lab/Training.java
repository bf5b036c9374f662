package etude.lab;

import etude.analysis.selfplay.MatchOpenings;
import etude.game.Game;
import etude.search.Model;
import etude.search.PruningSettings;
import etude.search.Searchable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Learns a game in rounds: the model plays itself, and is then fitted further to the latest games. A
 * run that finds checkpoints in its folder goes on from them.
 */
public final class Training {
    /** Each has its own seed, so a round is the same on any number of cores. */
    private static final int BATCHES = 32;

    /**
     * One round of self-play and fitting.
     *
     * @param positions how many to play
     * @param nodes the search for each move
     * @param window from how many rounds, this one included, the new model learns
     * @param foresight how far a position is judged by what followed it: 0 by its own search, 1 by the result
     * @param pace the size of the fitting's steps, from 0 to 1: the more the model knows already, the less it should be
     * @param passes how often the fitting goes through the games
     */
    public record Round(int positions, int nodes, int window, double foresight, double pace, int passes) {}

    private final Game game;
    private final MatchOpenings openings;
    private final Model.Dimensions shape;
    private final TrainingFolder folder;
    private final Consumer<String> log;

    public Training(Game game, MatchOpenings openings, Path folder, Consumer<String> log) throws IOException {
        this.game = game;
        this.openings = openings;
        this.shape = Searchable.of(game.start()).modelShape();
        this.folder = new TrainingFolder(folder);
        this.log = log;
    }

    /** Makes the first round begin with this model, and not a blank one. A run that has begun must have begun with it. */
    public void beginWith(Path model) throws IOException {
        short[] weights = Model.readWeights(model, shape);
        if (!Files.exists(folder.gamesFile(1))) {
            folder.writeModel(0, weights);
        } else if (!Arrays.equals(weights, weightsBefore(1))) {
            throw new IOException("the run in this folder began with another model than " + model);
        }
    }

    /** Returns the last round's model file. */
    public Path run(List<Round> rounds) throws IOException {
        for (int number = 1; number <= rounds.size(); number++) {
            Round round = rounds.get(number - 1);
            if (!Files.exists(folder.gamesFile(number))) {
                folder.writeGames(number, play(number, round));
            }
            if (!Files.exists(folder.modelFile(number))) {
                folder.writeModel(number, fit(number, round));
            }
        }
        return folder.modelFile(rounds.size());
    }

    private short[] weightsBefore(int number) throws IOException {
        Path file = folder.modelFile(number - 1);
        return number == 1 && !Files.exists(file) ? new short[shape.weights()] : Model.readWeights(file, shape);
    }

    private List<PlayedGame> play(int number, Round round) throws IOException {
        long began = System.nanoTime();
        short[] weights = weightsBefore(number);
        Model model = new Model(shape, weights);
        PruningSettings tuning = Searchable.of(game.start()).tuning();
        // With the model in the seed, a run that begins with another's last model plays new openings.
        long seed = ((long) Arrays.hashCode(weights) + number) * BATCHES;
        List<PlayedGame> games = IntStream.range(0, BATCHES)
                .parallel()
                .mapToObj(batch -> new Explorer(
                                model, tuning, round.nodes(), new Random(new SplittableRandom(seed + batch).nextLong()))
                        .play(openings, round.positions() / BATCHES))
                .flatMap(List::stream)
                .toList();
        report(number, began, "played " + games.size() + " games");
        return games;
    }

    private short[] fit(int number, Round round) throws IOException {
        long began = System.nanoTime();
        List<List<PlayedGame>> games = new ArrayList<>();
        for (int played = number; played > Math.max(0, number - round.window()); played--) {
            games.add(folder.readGames(game, played));
        }
        Fitting fitting = new Fitting(shape, weightsBefore(number), games, round);
        String outcome = fitting.run(new Random(number));
        report(number, began, outcome);
        return fitting.weights();
    }

    private void report(int number, long began, String what) {
        log.accept("round " + number + ", " + (System.nanoTime() - began) / 1_000_000_000 + " s: " + what);
    }
}
