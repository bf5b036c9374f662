package etude.games.tzaar.ideas;

import etude.game.Line;
import etude.game.Position;
import etude.games.tzaar.board.Phase;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.TzaarPosition;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Idea;
import etude.idea.Sentence;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** An idea of TZAAR. Its evidence is a proof where there is one, else a count, and a forecast only where no count tells. */
abstract class TzaarIdea extends Idea {
    /** The weight of a small difference that is the turn's own doing. It is told only for want of a greater one. */
    static final double SLIGHT = 1.1;

    /** The least weight that is told at all. */
    private static final double LEAST = 1;

    /** Below this weight, a finding is told only if no idea has a weightier one. */
    private static final double CLEAR = 1.5;

    TzaarIdea(String id, String name, String advice, String... formerIds) {
        super(id, name, advice, formerIds);
    }

    /** The weight of a loss that the better turn does not prevent, though its line is spared it. A proof says more than that. */
    static double unexplained(Comparison comparison, double weight) {
        return ProvenLoss.of(comparison).isPresent() ? 0 : Math.min(weight, LEAST);
    }

    /** What the two turns and their replies show, however little it weighs. */
    abstract Stream<Finding> counted(Comparison comparison);

    /** If the solution shows this idea, a sentence about the board from which it starts. */
    abstract Optional<Sentence> shownIn(Solution solution);

    /** If this idea is the way in which a side loses, a sentence that says so of the board. */
    Optional<Sentence> namesLoss(Stacks loser, Optional<PieceType> lostType) {
        return Optional.empty();
    }

    /** If the refutation of the worse turn wins by this idea, whatever the counts say. */
    Optional<Finding> refutes(ProvenLoss end) {
        return Optional.empty();
    }

    @Override
    public final boolean isShownBy(Line solution) {
        return !isPlacing(solution.start()) && shownIn(new Solution(solution)).isPresent();
    }

    @Override
    public final List<Finding> find(Comparison comparison) {
        if (isPlacing(comparison.position())) {
            return List.of();
        }
        return ProvenLoss.of(comparison)
                .map(end -> proven(end).filter(finding -> tellsBest(end)).stream())
                .orElseGet(() -> Stream.concat(worthTelling(comparison), forecast(comparison)))
                .toList();
    }

    @Override
    public final Optional<Finding> findInSharedEnd(Comparison comparison) {
        return ProvenLoss.of(comparison)
                .filter(end -> !isPlacing(comparison.position()))
                .flatMap(end -> (end.isShortWin() ? shownIn(end.winningLine()) : Optional.<Sentence>empty())
                        .or(() -> namesLoss(end.loser(), end.lostType()).filter(lead -> !isShownByAny(end)))
                        .map(end::shared));
    }

    private static boolean isShownByAny(ProvenLoss end) {
        return end.isShortWin()
                && !TzaarIdeas.CATALOGUE.shownBy(end.winningLine().line()).isEmpty();
    }

    private static boolean isPlacing(Position position) {
        return ((TzaarPosition) position).phase() == Phase.PLACE;
    }

    /** A proof gets one reason. So a win is explained as the puzzle that it would make is themed: by the first idea shown. */
    private boolean tellsBest(ProvenLoss end) {
        return isFirstBy(idea -> idea.proven(end).stream());
    }

    /** Whether this idea has the weightiest of all ideas' findings. */
    private boolean isFirstBy(Function<TzaarIdea, Stream<Finding>> findings) {
        return TzaarIdeas.ALL.stream()
                .flatMap(idea -> findings.apply(idea).map(finding -> Map.entry(idea, finding.weight())))
                .max(Map.Entry.comparingByValue())
                .filter(best -> best.getKey().equals(this))
                .isPresent();
    }

    private Optional<Finding> proven(ProvenLoss end) {
        Optional<Finding> cause = end.isShortWin()
                ? shownIn(end.winningLine()).map(end::forcedBy)
                : Stream.concat(
                                end.refutesATurn() ? refutes(end).stream() : Stream.empty(),
                                counted(end.comparison())
                                        .filter(count -> end.weightOf(count) > 0)
                                        .map(count -> end.causedBy(UntoldLosses.addedTo(count, end.comparison()))))
                        .max(Comparator.comparingDouble(Finding::weight));
        return cause.or(() -> namesLoss(end.loser(), end.lostType()).map(end::named));
    }

    private Stream<Finding> worthTelling(Comparison comparison) {
        return counted(comparison)
                .filter(finding -> finding.weight() >= CLEAR
                        || (finding.weight() >= LEAST && isFirstBy(idea -> idea.counted(comparison))))
                .map(finding -> UntoldLosses.addedTo(finding, comparison));
    }

    private Stream<Finding> forecast(Comparison comparison) {
        if (comparison.worse().isIdle() || !namesSomeLoss(comparison) || isToldByACount(comparison)) {
            return Stream.empty();
        }
        return LikelyLoss.in(comparison).stream()
                .flatMap(end -> namesLoss(end.loser(), end.lostType()).stream().map(lead -> end.finding(SLIGHT, lead)));
    }

    private boolean namesSomeLoss(Comparison comparison) {
        Stacks own = Stacks.of(comparison.position(), comparison.mover());
        return namesLoss(own, Optional.empty()).isPresent()
                || namesLoss(own, Optional.of(own.weakest())).isPresent();
    }

    private static boolean isToldByACount(Comparison comparison) {
        return TzaarIdeas.ALL.stream()
                .flatMap(idea -> idea.counted(comparison))
                .anyMatch(finding -> finding.weight() >= LEAST);
    }
}
