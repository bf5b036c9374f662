package etude.games.tzaar.ideas;

import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.idea.Measure;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One thing that speaks for the better turn: a fault of the worse turn, or a merit of the better.
 *
 * @param weight about 5 for a stack of two that is lost at once
 * @param claim the fault or the merit, as it is told after the lead
 * @param contrast how the other turn differs, if there is anything to say of that
 * @param note what the other line shows, to follow whatever is said of its turn
 * @param aside the claim in brief, to follow another argument's about the same turn; empty if it is told only as the main one
 * @param fall the capture that the claim tells, if any
 * @param counts what may bear it out, the most telling first
 */
record Argument(
        boolean isFault,
        Heading heading,
        double weight,
        Claim claim,
        Optional<Claim> contrast,
        Sentence note,
        Sentence aside,
        Optional<Fall> fall,
        List<Count> counts) {
    /** An argument of no more weight is told only for want of any other. */
    static final double DOUBTFUL = 0.3;

    /** A measure of one side. */
    record Count(Measure measure, Side side) {
        boolean isSameAs(Count other) {
            return side == other.side && measure.id().equals(other.measure.id());
        }

        /** @param lack a type, or else captures */
        boolean isOf(Optional<PieceType> lack) {
            return lack.map(type -> Stream.of(TzaarMeasures.tops(type), TzaarMeasures.tallestOf(type)))
                    .orElseGet(() ->
                            Stream.of(TzaarMeasures.CAPTURES, TzaarMeasures.STACK_CAPTURES, TzaarMeasures.TARGETS))
                    .anyMatch(other -> other.id().equals(measure.id()));
        }
    }

    static Argument fault(Heading heading, double weight, Claim claim) {
        return bare(true, heading, weight, claim);
    }

    static Argument merit(Heading heading, double weight, Claim claim) {
        return bare(false, heading, weight, claim);
    }

    private static Argument bare(boolean isFault, Heading heading, double weight, Claim claim) {
        return new Argument(
                isFault,
                heading,
                weight,
                claim,
                Optional.empty(),
                Sentence.NONE,
                Sentence.NONE,
                Optional.empty(),
                List.of());
    }

    Argument weighing(double changed) {
        return new Argument(isFault, heading, changed, claim, contrast, note, aside, fall, counts);
    }

    /** The same, unless the lines give cause to doubt that it is what matters. Doubtful ones keep their order. */
    Argument doubtedIf(boolean isInDoubt) {
        return isInDoubt ? weighing(DOUBTFUL * weight / (1 + weight)) : this;
    }

    boolean isDoubtful() {
        return weight <= DOUBTFUL;
    }

    Argument headed(Heading changed) {
        return new Argument(isFault, changed, weight, claim, contrast, note, aside, fall, counts);
    }

    Argument against(Optional<Claim> other) {
        return new Argument(isFault, heading, weight, claim, other, note, aside, fall, counts);
    }

    Argument against(Claim other) {
        return against(Optional.of(other));
    }

    Argument noting(Sentence ofOtherLine) {
        return new Argument(isFault, heading, weight, claim, contrast, ofOtherLine, aside, fall, counts);
    }

    Argument orAside(Sentence brief) {
        return new Argument(isFault, heading, weight, claim, contrast, note, brief, fall, counts);
    }

    /** Whether both are chiefly about the same count, or this is about what a stack takes and the other has told of such a capture. */
    boolean repeats(Argument other) {
        return counts.stream()
                .limit(1)
                .anyMatch(count -> other.counts.stream().limit(1).anyMatch(count::isSameAs)
                        || (count.measure().equals(TzaarMeasures.STACK_CAPTURES)
                                && isFault == other.isFault
                                && other.fall
                                        .filter(told -> isFault || told.number() > 2)
                                        .isPresent()));
    }

    Argument telling(Fall told) {
        return new Argument(isFault, heading, weight, claim, contrast, note, aside, Optional.of(told), counts);
    }

    Argument counting(Side side, Measure... measures) {
        List<Count> all = Stream.concat(counts.stream(), Stream.of(measures).map(measure -> new Count(measure, side)))
                .toList();
        return new Argument(isFault, heading, weight, claim, contrast, note, aside, fall, all);
    }

    /** Whether it is chiefly about what a side may run out of: a type, or else captures. */
    boolean isAbout(Side side, Optional<PieceType> lack) {
        return counts.stream().limit(1).anyMatch(count -> count.side() == side && count.isOf(lack));
    }

    /** Whether it is about a stack that is taken within so many turns. */
    boolean winsAStackBy(int turn) {
        return fall.filter(told -> told.capture().takesStack() && told.number() <= turn)
                .isPresent();
    }
}
