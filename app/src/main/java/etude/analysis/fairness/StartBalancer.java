package etude.analysis.fairness;

import etude.game.Position;
import etude.game.Setup;
import etude.text.Messages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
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
public final class StartBalancer {
    /** Hears how the search goes, on its thread. */
    public interface Listener {
        void reached(String stage, double share);

        /** A fairer start, with the fresh games that confirm it. */
        void confirmed(FairnessTally fairer);
    }

    private static final int MOST_CANDIDATES = 400;
    private static final int FIRST_PASS_NODES = 3_000;
    private static final int SECOND_PASS_STARTS = 24;
    private static final int SECOND_PASS_NODES = 30_000;
    private static final int TRIAL_STARTS = 8;
    private static final int TRIAL_GAMES = 24;
    private static final int FINALISTS = 4;
    private static final int FRESH_GAMES = 100;

    /** One that seems to mend this share of the bias is worth more games. */
    private static final double PROMISING = 1.0 / 3;

    private final BooleanSupplier stop;
    private final Listener listener;

    public StartBalancer(BooleanSupplier stop, Listener listener) {
        this.stop = stop;
        this.listener = listener;
    }

    /**
     * Gives the lopsided start's own test, which may have needed more games.
     *
     * @throws CancellationException once told to stop
     */
    public FairnessTally search(FairnessTally unfair, List<Position> neighbours) {
        // Images of each other are equally fair, and would crowd out other ideas.
        Set<Setup> images = new HashSet<>(Set.of(unfair.start().setup().canonical()));
        List<Position> candidates = new ArrayList<>(neighbours);
        candidates.removeIf(start -> !images.add(start.setup().canonical()));
        Collections.shuffle(candidates, new Random(unfair.seed()));
        candidates = candidates.subList(0, Math.min(MOST_CANDIDATES, candidates.size()));
        WinChanceEstimator estimator = new WinChanceEstimator(stop);
        FairnessRunner runner = new FairnessRunner(stop);
        candidates = leastBiased(
                Messages.get("fairness.stage.estimating"),
                candidates,
                SECOND_PASS_STARTS,
                start -> estimator.bias(start, FIRST_PASS_NODES));
        candidates = leastBiased(
                Messages.get("fairness.stage.estimatingBest"),
                candidates,
                TRIAL_STARTS,
                start -> estimator.bias(start, SECOND_PASS_NODES));
        candidates = leastBiased(
                Messages.get("fairness.stage.playing"),
                candidates,
                FINALISTS,
                start -> runner.play(untested(start, unfair, 1), TRIAL_GAMES, unused -> {})
                        .bias());
        return confirm(unfair, candidates, runner);
    }

    /** A finalist is judged at most twice, and each time may pass by chance once in forty: 95% confidence in all. */
    private FairnessTally confirm(FairnessTally unfair, List<Position> finalists, FairnessRunner runner) {
        FairnessTally original = unfair;
        List<FairnessTally> promising = new ArrayList<>();
        for (int i = 0; i < finalists.size(); i++) {
            String stage = Messages.get("fairness.stage.confirming", i + 1, finalists.size());
            FairnessTally fresh = played(stage, untested(finalists.get(i), unfair, 2), FRESH_GAMES, runner);
            if (fresh.first().isMoreEvenThan(original.first())) {
                listener.confirmed(fresh);
            } else if (original.bias() - fresh.bias() >= PROMISING * original.bias()) {
                promising.add(fresh);
            }
        }
        promising.sort(Comparator.comparingDouble(FairnessTally::bias));
        for (FairnessTally fresh : promising) {
            original =
                    played(Messages.get("fairness.stage.retestingDraft"), original, FairnessTally.USUAL_GAMES, runner);
            FairnessTally longer =
                    played(Messages.get("fairness.stage.retestingChange"), fresh, FairnessTally.USUAL_GAMES, runner);
            if (longer.first().isMoreEvenThan(original.first())) {
                listener.confirmed(longer);
            }
        }
        return original;
    }

    private FairnessTally played(String stage, FairnessTally soFar, int games, FairnessRunner runner) {
        return runner.test(soFar, games, further -> listener.reached(stage, further.played() / (double) games));
    }

    private static FairnessTally untested(Position start, FairnessTally like, int seedsLater) {
        return FairnessTally.untested(start, like.seed() + seedsLater, like.nodesATurn());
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
