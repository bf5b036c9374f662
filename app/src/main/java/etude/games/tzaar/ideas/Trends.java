package etude.games.tzaar.ideas;

import etude.analysis.values.LineSearch;
import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Measure;
import etude.idea.Sentence;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The arguments from the count of a type that favours the better line round after round, though neither turn is plainly its cause. They are told
 * only for want of any other, and claim no more than the lines show.
 */
record Trends(Comparison comparison) {
    private static final double OF_A_TYPE = 0.2;
    private static final double PER_COUNT = 0.02;

    Stream<Argument> arguments() {
        if (comparison.worse().isIdle() || !comparison.bothHave(LineSearch.TURNS)) {
            return Stream.empty();
        }
        return Stream.of(Side.values())
                .flatMap(side ->
                        PieceType.ALL.stream().map(type -> ofType(Stacks.of(comparison.position(), side), type)))
                .flatMap(Optional::stream);
    }

    /** The least that a measure gains after these turns. */
    private int least(Measure measure, Side side, int... turns) {
        return IntStream.of(turns)
                .map(count -> comparison.gain(measure, side, count))
                .min()
                .orElseThrow();
    }

    private Optional<Argument> ofType(Stacks stacks, PieceType type) {
        Side side = stacks.side();
        Measure tops = TzaarMeasures.tops(type);
        ComparedLine poor = comparison.worseFor(side);
        // What a side covers is its own later choice.
        long more = Math.min(
                least(tops, side, 4, LineSearch.TURNS),
                taken(poor, side, type) - taken(comparison.otherThan(poor), side, type));
        if (more <= 0 || !stacks.isWorthHunting(type) || comparison.gain(tops, side, 1) < 0) {
            return Optional.empty();
        }
        Stacks kept = Stacks.of(comparison.otherThan(poor).after(LineSearch.TURNS), side);
        Claim loses = turn -> Sentence.message(
                "tzaar.trend.loses", turn, TzaarWords.tally(poor.stretch(1, LineSearch.TURNS), side, type));
        double weight = OF_A_TYPE + PER_COUNT * more;
        Argument argument = side == comparison.mover()
                ? Argument.fault(new Heading(TzaarIdeas.TYPE_TO_SAFETY, Leads.scarce(stacks, type)), weight, loses)
                : Argument.merit(new Heading(TzaarIdeas.HUNTED_TYPE, Leads.hunted(stacks, type)), weight, loses);
        return Optional.of(argument.against(
                        turn -> Sentence.message("tzaar.trend.keeps", turn, stacks.name(), TzaarWords.tops(kept, type)))
                .counting(side, tops));
    }

    private static long taken(ComparedLine line, Side side, PieceType type) {
        return Fall.allIn(line, LineSearch.TURNS).stream()
                .filter(fall -> fall.loser() == side && fall.capture().type() == type)
                .count();
    }
}
