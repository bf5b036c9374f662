package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Side;
import etude.idea.Measure;
import etude.idea.Sentence;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One thing that speaks for the better turn: a fault of the worse turn, or a merit of the better.
 *
 * @param weight about 5 for a stack of two that is lost at once
 * @param claim the fault or the merit, as it is told after the lead
 * @param brief the same in one sentence that needs no lead; empty if it is not worth adding to another argument
 * @param contrast how the other turn differs, if there is anything to say of that
 * @param note what the other line shows, to follow whatever is said of its turn
 * @param subject the stacks that it is about, by their points on the board on show
 * @param counts what may bear it out, the most telling first
 */
record Argument(
        boolean isFault,
        Heading heading,
        double weight,
        Claim claim,
        Optional<Claim> brief,
        Optional<Claim> contrast,
        Sentence note,
        Set<Cell> subject,
        List<Count> counts) {
    /** A measure of one side. */
    record Count(Measure measure, Side side) {}

    static Argument fault(Heading heading, double weight, Claim claim) {
        return new Argument(
                true, heading, weight, claim, Optional.of(claim), Optional.empty(), Sentence.NONE, Set.of(), List.of());
    }

    static Argument merit(Heading heading, double weight, Claim claim) {
        return new Argument(
                false,
                heading,
                weight,
                claim,
                Optional.of(claim),
                Optional.empty(),
                Sentence.NONE,
                Set.of(),
                List.of());
    }

    Argument inBrief(Claim shorter) {
        return inBrief(Optional.of(shorter));
    }

    Argument inBrief(Optional<Claim> shorter) {
        return new Argument(isFault, heading, weight, claim, shorter, contrast, note, subject, counts);
    }

    Argument against(Optional<Claim> other) {
        return new Argument(isFault, heading, weight, claim, brief, other, note, subject, counts);
    }

    Argument against(Claim other) {
        return against(Optional.of(other));
    }

    Argument noting(Sentence ofOtherLine) {
        return new Argument(isFault, heading, weight, claim, brief, contrast, ofOtherLine, subject, counts);
    }

    Argument about(Collection<Cell> points) {
        Set<Cell> all = new HashSet<>(subject);
        all.addAll(points);
        return new Argument(isFault, heading, weight, claim, brief, contrast, note, all, counts);
    }

    Argument counting(Side side, Measure... measures) {
        List<Count> all = Stream.concat(counts.stream(), Stream.of(measures).map(measure -> new Count(measure, side)))
                .toList();
        return new Argument(isFault, heading, weight, claim, brief, contrast, note, subject, all);
    }
}
