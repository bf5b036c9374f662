package etude.idea;

import etude.game.Cell;
import etude.game.Line;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One game's ideas.
 *
 * @param all the most telling first: of two that weigh the same, or that one puzzle shows, the earlier leads
 */
public record IdeaCatalogue(List<Idea> all) {
    public static final IdeaCatalogue BASIC = new IdeaCatalogue(List.of(new EndOfGame()));

    /** A second reason is given if it has this share of the first one's weight. */
    private static final double SECOND_SHARE = 0.6;

    /** How far an idea's weight rises, or falls, with how well it sorts the position's other turns. */
    private static final double CAUSE_SHARE = 0.5;

    private record Candidate(Idea idea, Finding finding, double weight) {
        /** Whether it matters too, counts something else, and is about other cells. */
        boolean addsTo(Candidate first) {
            return weight >= SECOND_SHARE * first.weight
                    && !finding.evidence()
                            .measure()
                            .equals(first.finding.evidence().measure())
                    && Collections.disjoint(leadCells(), first.leadCells())
                    && !playedCells().containsAll(first.playedCells())
                    && !first.playedCells().containsAll(playedCells());
        }

        private List<Cell> leadCells() {
            return finding.ofWorse().then(finding.ofBetter()).cells();
        }

        private List<Cell> playedCells() {
            return finding.evidence().played().sentence().cells();
        }
    }

    public IdeaCatalogue {
        all = List.copyOf(all);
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

    /** The weightiest idea, and a second if it adds to that. A proven line needs no second. */
    List<Reason> reasons(Comparison comparison) {
        List<Candidate> found = all.stream()
                .flatMap(idea -> weightiest(idea, comparison)
                        .map(finding -> new Candidate(
                                idea, finding, finding.weight() * (1 + CAUSE_SHARE * separation(idea, comparison))))
                        .stream())
                .sorted(Comparator.comparingDouble(Candidate::weight).reversed())
                .toList();
        boolean isProven = comparison.worse().verdict().isProven()
                || comparison.better().verdict().isProven();
        Stream<Candidate> second = found.stream()
                .skip(1)
                .filter(other -> !isProven && other.addsTo(found.get(0)))
                .limit(1);
        return Stream.concat(found.stream().limit(1), second)
                .map(one -> reason(one.idea, one.finding, comparison))
                .toList();
    }

    /** The first idea that tells how two equal lines end. */
    List<Reason> sharedEnd(Comparison comparison) {
        return all.stream()
                .flatMap(idea ->
                        idea.findInSharedEnd(comparison).map(finding -> reason(idea, finding, comparison)).stream())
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
