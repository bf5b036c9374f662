package etude.lab;

import etude.search.Model;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;

/** Fits a model further to games of self-play, a portion at a time, so that their features need not all fit in memory. */
final class Fitting {
    private static final int HELD_OUT_PART = 40;
    private static final int MOST_HELD_OUT = 2_000;
    private static final int MOST_IN_A_PORTION = 500;
    private static final int LEAST_PORTIONS = 20;
    private static final int MOST_RANKED_GAMES = 80_000;

    /** Few games are gone through twice. */
    private static final int MANY_GAMES = 100_000;

    private final Model.Dimensions shape;
    private final short[] weights;
    private final Model before;
    private final boolean blank;
    private final List<PlayedGame> heldOut;
    private final List<PlayedGame> games;
    private final double foresight;
    private final float firstPace;

    /** @param played the latest first */
    Fitting(Model.Dimensions shape, short[] weights, List<PlayedGame> played, double foresight, double pace) {
        firstPace = (float) pace;
        this.shape = shape;
        this.weights = weights;
        this.foresight = foresight;
        before = new Model(shape, weights);
        blank = Arrays.equals(weights, new short[weights.length]);
        heldOut = played.subList(0, Math.min(MOST_HELD_OUT, 1 + played.size() / HELD_OUT_PART));
        games = played.subList(heldOut.size(), played.size());
    }

    short[] weights() {
        return weights;
    }

    /** Changes the weights, and says how well they do on the games that were held out. */
    String run(Random random) {
        Random forRanks = new Random(random.nextLong());
        CompletableFuture<Double> rankLoss = CompletableFuture.supplyAsync(() -> fitRanks(forRanks));
        double error = fitNetwork(random);
        return String.format(
                Locale.ROOT,
                "fitted %d positions; held out, squared error %.5f, move log-loss %.3f",
                games.stream().mapToLong(PlayedGame::length).sum(),
                error,
                rankLoss.join());
    }

    private double fitNetwork(Random random) {
        NetworkTrainer network = new NetworkTrainer(shape, weights);
        Samples test = new Samples(heldOut, before, foresight);
        if (blank) {
            network.scatter(test, random);
        }
        List<PlayedGame> lessons = shuffled(games, random);
        if (games.size() < MANY_GAMES) {
            lessons.addAll(shuffled(games, random));
        }
        inPortions(lessons, (portion, pace) -> network.train(new Samples(portion, before, foresight), pace, random));
        network.export(weights);
        return network.error(test);
    }

    private double fitRanks(Random random) {
        RankTrainer ranks = new RankTrainer(shape, before);
        inPortions(shuffled(games.subList(0, Math.min(games.size(), MOST_RANKED_GAMES)), random), ranks::train);
        ranks.export(weights);
        return ranks.train(heldOut, 0);
    }

    private static List<PlayedGame> shuffled(List<PlayedGame> games, Random random) {
        List<PlayedGame> shuffled = new ArrayList<>(games);
        Collections.shuffle(shuffled, random);
        return shuffled;
    }

    /** Hands each portion to the learner, at a pace that falls towards nothing. */
    private void inPortions(List<PlayedGame> lessons, BiConsumer<List<PlayedGame>, Float> learner) {
        int size = Math.min(MOST_IN_A_PORTION, 1 + lessons.size() / LEAST_PORTIONS);
        for (int at = 0; at < lessons.size(); at += size) {
            float pace = (blank ? 1 : firstPace) * (1 - (float) at / lessons.size());
            learner.accept(lessons.subList(at, Math.min(lessons.size(), at + size)), pace);
        }
    }
}
