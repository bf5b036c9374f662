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

    private record Candidate(Idea idea, Finding finding) {
        double weight() {
            return finding.weight();
        }
    }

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
        List<Candidate> found = all.stream()
                .flatMap(idea -> weightiest(idea, comparison).map(finding -> new Candidate(idea, finding)).stream())
                .toList();
        return likeliestCause(found, comparison)
                .map(one -> List.of(reason(one.idea, one.finding, comparison)))
                .orElseGet(() -> first(idea -> idea.findAsLastResort(comparison), comparison));
    }

    /** The position's other turns cost a search, and so are asked only where they could decide. */
    private static Optional<Candidate> likeliestCause(List<Candidate> found, Comparison comparison) {
        double most = found.stream().mapToDouble(Candidate::weight).max().orElse(0);
        List<Candidate> close = found.stream()
                .filter(one -> one.weight() * (1 + CAUSE_SHARE) >= most * (1 - CAUSE_SHARE))
                .toList();
        if (close.size() < 2) {
            return close.stream().findFirst();
        }
        List<Comparison> unequal = comparison.otherUnequalPairs();
        List<Comparison> equal = comparison.otherEqualPairs();
        // A cause also tells other good turns from bad ones, and no two good ones apart. An accident of one line does
        // neither.
        return close.stream()
                .max(Comparator.comparingDouble(
                        one -> one.weight() * (1 + CAUSE_SHARE * (share(one.idea, unequal) - share(one.idea, equal)))));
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
        boolean isInDoubt = finding.isSlight() && comparison.isEstimated() && comparison.isGrave();
        return new Reason(
                idea, lead.finished(), finding.evidence(), isInDoubt ? Sentence.message("idea.slight") : Sentence.NONE);
    }

    private static Optional<Finding> weightiest(Idea idea, Comparison comparison) {
        return idea.find(comparison).stream()
                .filter(finding -> finding.weight() >= 1)
                .max(Comparator.comparingDouble(Finding::weight));
    }

    private static double share(Idea idea, List<Comparison> pairs) {
        return pairs.stream()
                .mapToInt(pair -> weightiest(idea, pair).isPresent() ? 1 : 0)
                .average()
                .orElse(0);
    }
}
