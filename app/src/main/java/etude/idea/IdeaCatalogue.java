package etude.idea;

import etude.game.Line;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One game's ideas.
 *
 * @param all the most telling first: of two that weigh the same, or that one puzzle shows, the earlier leads
 */
public record IdeaCatalogue(List<Idea> all) {
    public static final IdeaCatalogue BASIC = new IdeaCatalogue(List.of(new EndOfGame()));

    /** How far an idea's weight rises, or falls, with how well it sorts the position's other turns. */
    private static final double CAUSE_SHARE = 0.5;

    private record Candidate(Idea idea, Finding finding, double weight) {}

    public IdeaCatalogue {
        all = List.copyOf(all);
    }

    public IdeaCatalogue with(List<Idea> more) {
        return new IdeaCatalogue(Stream.concat(all.stream(), more.stream()).toList());
    }

    /** Also by a former id. */
    public Optional<Idea> withId(String id) {
        return all.stream().filter(idea -> idea.hasId(id)).findFirst();
    }

    /** Those of the stored ids that are known, each once, in their stored order. */
    public List<Idea> withIds(List<String> ids) {
        return ids.stream().flatMap(id -> withId(id).stream()).distinct().toList();
    }

    public List<Idea> shownBy(Line solution) {
        return all.stream().filter(idea -> idea.isShownBy(solution)).toList();
    }

    /** The weightiest idea alone, since a second one would mostly tell the same moves again. */
    List<Reason> reasons(Comparison comparison) {
        return all.stream()
                .flatMap(idea -> weightiest(idea, comparison)
                        .map(finding -> new Candidate(
                                idea, finding, finding.weight() * (1 + CAUSE_SHARE * separation(idea, comparison))))
                        .stream())
                .max(Comparator.comparingDouble(Candidate::weight))
                .map(one -> reason(one.idea, one.finding, comparison))
                .map(List::of)
                .orElseGet(() -> first(idea -> idea.findInForecast(comparison), comparison));
    }

    /** Of the weightiest finding; 0 if there is none. */
    double weight(Comparison comparison) {
        return all.stream()
                .flatMap(idea -> weightiest(idea, comparison).stream())
                .mapToDouble(Finding::weight)
                .max()
                .orElse(0);
    }

    /** The first idea that tells how two equal lines end. */
    List<Reason> sharedEnd(Comparison comparison) {
        return first(idea -> idea.findInSharedEnd(comparison), comparison);
    }

    private List<Reason> first(Function<Idea, Optional<Finding>> finder, Comparison comparison) {
        return all.stream()
                .flatMap(idea -> finder.apply(idea).map(finding -> reason(idea, finding, comparison)).stream())
                .limit(1)
                .toList();
    }

    private static Reason reason(Idea idea, Finding finding, Comparison comparison) {
        Sentence lead = comparison.worse().isPlayed() ? finding.ofWorse() : finding.ofBetter();
        return new Reason(idea, lead.finished(), finding.evidence());
    }

    private static Optional<Finding> weightiest(Idea idea, Comparison comparison) {
        return idea.find(comparison).stream()
                .filter(finding -> finding.weight() >= 1)
                .max(Comparator.comparingDouble(Finding::weight));
    }

    /**
     * From -1 to 1. A cause also tells the position's other good turns from its bad ones, and does not tell two good ones
     * apart. An accident of one line does neither.
     */
    private static double separation(Idea idea, Comparison comparison) {
        return share(idea, comparison.otherUnequalPairs()) - share(idea, comparison.otherEqualPairs());
    }

    private static double share(Idea idea, List<Comparison> pairs) {
        return pairs.stream()
                .mapToInt(pair -> weightiest(idea, pair).isPresent() ? 1 : 0)
                .average()
                .orElse(0);
    }
}
