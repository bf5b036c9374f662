package etude.lab;

import etude.game.Game;
import etude.search.Model;
import etude.search.Searchable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Learns a game from nothing, in rounds: the model plays itself, and is then fitted further to the latest games. A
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
     */
    public record Round(int positions, int nodes, int window, double foresight) {}

    private final Game game;
    private final Model.Shape shape;
    private final TrainingFolder folder;
    private final Consumer<String> log;

    public Training(Game game, Path folder, Consumer<String> log) throws IOException {
        this.game = game;
        this.shape = Searchable.of(game.start()).modelShape();
        this.folder = new TrainingFolder(folder);
        this.log = log;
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
        return number == 1 ? new short[shape.weights()] : Model.readWeights(folder.modelFile(number - 1), shape);
    }

    private List<PlayedGame> play(int number, Round round) throws IOException {
        long began = System.nanoTime();
        Model model = new Model(shape, weightsBefore(number));
        List<PlayedGame> games = IntStream.range(0, BATCHES)
                .parallel()
                .mapToObj(batch -> new SelfPlay(game, model, round.nodes())
                        .play(round.positions() / BATCHES, new Random((long) number * BATCHES + batch)))
                .flatMap(List::stream)
                .toList();
        report(number, began, "played " + games.size() + " games");
        return games;
    }

    private short[] fit(int number, Round round) throws IOException {
        long began = System.nanoTime();
        List<PlayedGame> games = new ArrayList<>();
        for (int played = number; played > Math.max(0, number - round.window()); played--) {
            games.addAll(folder.readGames(played));
        }
        Fitting fitting = new Fitting(shape, weightsBefore(number), games, round.foresight());
        String outcome = fitting.run(new Random(number));
        report(number, began, outcome);
        return fitting.weights();
    }

    private void report(int number, long began, String what) {
        log.accept("round " + number + ", " + (System.nanoTime() - began) / 1_000_000_000 + " s: " + what);
    }
}
