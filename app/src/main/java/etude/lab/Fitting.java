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
    private static final int MOST_IN_A_PORTION = 4_000;
    private static final int LEAST_PORTIONS = 20;
    private static final int MOST_RANKED_GAMES = 15_000;

    /** Above 0 and below 1, so that the pace falls slowly at first. */
    private static final double SLOWING = 0.7;

    private final Model.Dimensions shape;
    private final short[] weights;
    private final Model before;
    private final boolean blank;
    private final List<PlayedGame> heldOut;
    private final List<PlayedGame> games;
    private final Training.Round round;
    private final int latest;

    /** @param played the games of each round, the latest first */
    Fitting(Model.Dimensions shape, short[] weights, List<List<PlayedGame>> played, Training.Round round) {
        this.shape = shape;
        this.weights = weights;
        this.round = round;
        before = new Model(shape, weights);
        blank = Arrays.equals(weights, new short[weights.length]);
        List<PlayedGame> all = played.stream().flatMap(List::stream).toList();
        heldOut = all.subList(0, Math.min(MOST_HELD_OUT, 1 + played.get(0).size() / HELD_OUT_PART));
        games = all.subList(heldOut.size(), all.size());
        latest = played.get(0).size() - heldOut.size();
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
        Samples test = new Samples(heldOut, before, round.foresight());
        if (blank) {
            network.scatter(test, random);
        }
        List<PlayedGame> lessons = new ArrayList<>();
        for (int pass = 0; pass < round.passes(); pass++) {
            lessons.addAll(shuffled(games, random));
        }
        inPortions(
                lessons,
                (portion, pace) -> network.train(new Samples(portion, before, round.foresight()), pace, random));
        network.export(weights);
        return network.error(test);
    }

    /** From the latest round alone, so that a short round of deep searches can have the last word on them. */
    private double fitRanks(Random random) {
        RankTrainer ranks = new RankTrainer(shape, before);
        inPortions(shuffled(games.subList(0, Math.min(latest, MOST_RANKED_GAMES)), random), ranks::train);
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
            float pace =
                    (float) ((blank ? 1 : round.pace()) * StrictMath.pow(1 - (double) at / lessons.size(), SLOWING));
            learner.accept(lessons.subList(at, Math.min(lessons.size(), at + size)), pace);
        }
    }
}
