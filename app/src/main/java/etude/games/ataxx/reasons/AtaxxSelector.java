package etude.games.ataxx.reasons;

import etude.idea.Evidence;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Chooses among true reasons: the weightiest, and a second only if it is about something else and matters too. */
public final class AtaxxSelector {
    private static final double SECOND_SHARE = 0.4;

    private record Contention(Object topic, double weight, Supplier<Evidence> reason) {}

    private final List<Contention> offered = new ArrayList<>();

    /**
     * Of two with equal weights, the earlier wins.
     *
     * @param weight on the game's own scale; a reason that weighs less than 1 is not worth saying, and is never made
     */
    public void offer(Object topic, double weight, Supplier<Evidence> reason) {
        if (weight >= 1) {
            offered.add(new Contention(topic, weight, reason));
        }
    }

    public List<Evidence> chosen() {
        List<Contention> sorted = offered.stream()
                .sorted(Comparator.comparingDouble(Contention::weight).reversed())
                .toList();
        Stream<Contention> second = sorted.stream()
                .filter(other -> !other.topic.equals(sorted.get(0).topic))
                .filter(other -> other.weight >= SECOND_SHARE * sorted.get(0).weight)
                .limit(1);
        return Stream.concat(sorted.stream().limit(1), second)
                .map(one -> one.reason.get())
                .toList();
    }
}
