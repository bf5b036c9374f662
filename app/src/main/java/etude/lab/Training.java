package etude.lab;

import etude.analysis.selfplay.MatchOpenings;
import etude.game.Game;
import etude.search.Model;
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
 * Learns a game in rounds: the model plays itself, and is then fitted further to the latest games. A run that finds
 * checkpoints in its folder goes on from them.
 */
public final class Training {
    /** Each has its own seed, so a round is the same on any number of cores. */
    private static final int BATCHES = 32;

    /** The search of the games near which a new network imitates the last. */
    private static final int IMITATED_NODES = 20;

    /** A smaller search chooses worse than trained ranks do, so it teaches only those of a run that began blank. */
    private static final int LEAST_RANKING_NODES = 200;

    /**
     * One round of self-play and fitting.
     *
     * @param positions how many to play, or to imitate
     * @param nodes the search for each move; 0 to make a new network that {@linkplain Imitation imitates} the last
     * @param window from how many rounds, this one included, the new model learns
     * @param foresight how far a position is judged by what followed it: 0 by its own search, 1 by the result
     * @param pace the size of the fitting's steps, from 0 to 1: the more the model knows already, the less it should be
     * @param passes how often the fitting goes through the games
     */
    public record Round(int positions, int nodes, int window, double foresight, double pace, int passes) {
        boolean imitates() {
            return nodes == 0;
        }
    }

    private final Game game;
    private final Searchable start;
    private final MatchOpenings openings;
    private final TrainingFolder folder;
    private final Consumer<String> log;

    public Training(Game game, MatchOpenings openings, Path folder, Consumer<String> log) throws IOException {
        this.game = game;
        this.start = Searchable.of(game.start());
        this.openings = openings;
        this.folder = new TrainingFolder(folder);
        this.log = log;
    }

    /** Makes the first round begin with this model, and not a blank one. A run that has begun must have begun with it. */
    public void beginWith(Path file) throws IOException {
        Model model = Model.read(file, start.modelInputs());
        if (!Files.exists(folder.gamesFile(1))) {
            folder.writeModel(0, model);
        } else if (!Arrays.equals(model.weights(), modelBefore(1).weights())) {
            throw new IOException("the run in this folder began with another model than " + file);
        }
    }

    /**
     * Returns the last round's model file.
     *
     * @param leastWidth a narrower network is widened to this
     */
    public Path run(List<Round> rounds, int leastWidth) throws IOException {
        for (int number = 1; number <= rounds.size(); number++) {
            Round round = rounds.get(number - 1);
            if (!Files.exists(folder.modelFile(number))) {
                Model before = modelBefore(number);
                Model learner = round.imitates() ? blank() : before;
                if (!Files.exists(folder.gamesFile(number))) {
                    folder.writeGames(number, play(number, round, before, learner.inputs()));
                }
                folder.writeModel(number, fit(number, round, before, learner, Math.max(leastWidth, learner.width())));
            }
        }
        return folder.modelFile(rounds.size());
    }

    private Model blank() {
        return Model.blank(start.modelInputs().get(0));
    }

    private Model modelBefore(int number) throws IOException {
        return number == 1 && beganBlank() ? blank() : Model.read(folder.modelFile(number - 1), start.modelInputs());
    }

    private boolean beganBlank() {
        return !Files.exists(folder.modelFile(0));
    }

    private List<PlayedGame> play(int number, Round round, Model model, Model.Inputs learned) {
        long began = System.nanoTime();
        int positions = round.imitates() ? round.positions() / Imitation.PER_PLAYED : round.positions();
        int nodes = round.imitates() ? IMITATED_NODES : round.nodes();
        // With the model in the seed, a run that begins with another's last model plays new openings.
        long seed = ((long) Arrays.hashCode(model.weights()) + number) * BATCHES;
        List<PlayedGame> games = IntStream.range(0, BATCHES)
                .parallel()
                .mapToObj(batch -> new TrainingGames(
                                model, nodes, new Random(new SplittableRandom(seed + batch).nextLong()))
                        .play(openings, learned, 1 + positions / BATCHES))
                .flatMap(List::stream)
                .toList();
        report(number, began, "played " + games.size() + " games");
        return games;
    }

    private Model fit(int number, Round round, Model before, Model learner, int width) throws IOException {
        long began = System.nanoTime();
        List<List<PlayedGame>> games = new ArrayList<>();
        for (int played = number; played > Math.max(0, number - round.window()); played--) {
            games.add(folder.readGames(game, played));
        }
        ModelTrainer fitting = new ModelTrainer(learner, width, games, round, new Random(number));
        report(number, began, round.imitates() ? fitting.imitate(before) : fitting.fitNetwork());
        if (!round.imitates() && (round.nodes() >= LEAST_RANKING_NODES || beganBlank())) {
            report(number, System.nanoTime(), fitting.fitRanks());
        }
        return fitting.model();
    }

    private void report(int number, long began, String what) {
        log.accept("round " + number + ", " + (System.nanoTime() - began) / 1_000_000_000 + " s: " + what);
    }
}
