package etude.lab;

import etude.game.Game;
import etude.search.Model;
import etude.search.Searchable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Learns a game from nothing, in rounds: the last model plays itself, and a new one is fitted to the latest games. A
 * run that finds checkpoints in its folder goes on from them.
 */
public final class Training {
    private static final int EPOCHS = 2;
    private static final int RANK_POSITIONS = 1_200_000;
    private static final int HELD_OUT_PART = 40;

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

    private Model blank() {
        return new Model(shape, new short[shape.weights()]);
    }

    private List<PlayedGame> play(int number, Round round) throws IOException {
        long began = System.nanoTime();
        Model model = number == 1 ? blank() : Model.read(folder.modelFile(number - 1), shape);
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
        Random random = new Random(number);
        List<PlayedGame> latest = folder.readGames(number);
        List<PlayedGame> heldOut = latest.subList(0, 1 + latest.size() / HELD_OUT_PART);
        List<PlayedGame> games = new ArrayList<>(latest.subList(heldOut.size(), latest.size()));
        for (int earlier = number - 1; earlier > Math.max(0, number - round.window()); earlier--) {
            games.addAll(folder.readGames(earlier));
        }
        Samples samples = new Samples(games, blank(), round.foresight());
        NetworkTrainer network = new NetworkTrainer(shape, samples, random);
        network.train(samples, EPOCHS, random);

        List<PlayedGame> recent = new ArrayList<>(games.subList(0, (int)
                (games.size() * Math.min(1.0, RANK_POSITIONS / (double) samples.count()))));
        Collections.shuffle(recent, random);
        RankTrainer ranks = new RankTrainer(shape, blank());
        ranks.train(recent);
        double rankLoss = ranks.train(heldOut);

        short[] weights = new short[shape.weights()];
        ranks.export(weights, network.export(weights));
        double error = network.error(new Samples(heldOut, blank(), round.foresight()));
        report(
                number,
                began,
                String.format(
                        Locale.ROOT,
                        "fitted %d positions; held out, squared error %.5f, move log-loss %.3f",
                        samples.count(),
                        error,
                        rankLoss));
        return weights;
    }

    private void report(int number, long began, String what) {
        log.accept("round " + number + ", " + (System.nanoTime() - began) / 1_000_000_000 + " s: " + what);
    }
}
