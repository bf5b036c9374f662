package etude.analysis.fairness;

import etude.analysis.selfplay.Results;
import etude.game.Position;
import etude.game.Setup;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.ToDoubleFunction;

/**
 * Looks among the neighbours of a lopsided start for fairer ones. Searches and a few games choose the finalists. The best of
 * many looks better than it is, so each finalist is then judged by games that had no part in choosing it.
 */
public final class Balancer {
    /** Hears how the search goes, on its thread. */
    public interface BalanceListener {
        void reached(String stage, double share);

        /** A fairer start, with the fresh games that confirm it. */
        void confirmed(Fairness fairer);
    }

    private static final int MOST_CANDIDATES = 400;
    private static final int GLANCE_NODES = 3_000;
    private static final int LOOKED_AT = 24;
    private static final int LOOK_NODES = 30_000;
    private static final int TRIED = 8;
    private static final int TRIAL_GAMES = 24;
    private static final int FINALISTS = 4;
    private static final int FEWEST_FRESH_GAMES = 100;

    /** The normal quantile for 95% confidence, in one direction. */
    private static final double Z = 1.645;

    private final BooleanSupplier stop;
    private final BalanceListener listener;

    public Balancer(BooleanSupplier stop, BalanceListener listener) {
        this.stop = stop;
        this.listener = listener;
    }

    /** Throws {@link CancellationException} once told to stop. */
    public void search(Fairness lopsided, List<Position> neighbours) {
        // Images of each other are equally fair, and would crowd out other ideas.
        Set<Setup> images = new HashSet<>(Set.of(lopsided.start().setup().canonical()));
        List<Position> candidates = new ArrayList<>(neighbours);
        candidates.removeIf(start -> !images.add(start.setup().canonical()));
        Collections.shuffle(candidates, new Random(lopsided.seed()));
        candidates = candidates.subList(0, Math.min(MOST_CANDIDATES, candidates.size()));
        Estimator estimator = new Estimator(stop);
        FairnessTrial trial = new FairnessTrial(stop);
        candidates =
                leastBiased("Weighing changes", candidates, LOOKED_AT, start -> estimator.bias(start, GLANCE_NODES));
        candidates =
                leastBiased("Weighing the best changes", candidates, TRIED, start -> estimator.bias(start, LOOK_NODES));
        candidates = leastBiased(
                "Trying changes in play",
                candidates,
                FINALISTS,
                start -> trial.play(untested(start, lopsided, 1), TRIAL_GAMES, unused -> {})
                        .bias());
        int games = freshGames(lopsided);
        for (int i = 0; i < candidates.size(); i++) {
            String stage = "Confirming change " + (i + 1) + " of " + candidates.size() + " on fresh games";
            Fairness fresh = trial.test(
                    untested(candidates.get(i), lopsided, 2),
                    games,
                    soFar -> listener.reached(stage, soFar.played() / (double) games));
            if (isFairer(fresh.first(), lopsided.first())) {
                listener.confirmed(fresh);
            }
        }
    }

    private static Fairness untested(Position start, Fairness like, int seedsLater) {
        return Fairness.untested(start, like.seed() + seedsLater, like.nodesATurn());
    }

    /** Enough that an even start would most likely be told from this one. */
    private static int freshGames(Fairness lopsided) {
        return (int)
                Math.max(FEWEST_FRESH_GAMES, Math.min(Fairness.USUAL_GAMES, 2.5 / (lopsided.bias() * lopsided.bias())));
    }

    /** Whether one score is nearer to a half than another, by more than chance explains. */
    static boolean isFairer(Results changed, Results original) {
        double gain = Math.abs(original.score() - 0.5) - Math.abs(changed.score() - 0.5);
        return gain > Z * Math.sqrt(variance(changed) + variance(original));
    }

    /** With two wins and two losses added, so that a clean sweep has some. */
    private static double variance(Results results) {
        double games = results.games() + 4.0;
        double score = (results.score() * results.games() + 2) / games;
        return score * (1 - score) / games;
    }

    private List<Position> leastBiased(String stage, List<Position> starts, int kept, ToDoubleFunction<Position> bias) {
        Map<Position, Double> biases = new LinkedHashMap<>();
        for (Position start : starts) {
            listener.reached(stage, biases.size() / (double) starts.size());
            biases.put(start, bias.applyAsDouble(start));
        }
        return biases.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .limit(kept)
                .map(Map.Entry::getKey)
                .toList();
    }
}
