package etude.idea;

import etude.analysis.values.TurnAssessor;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Side;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The solver's best turn may be good for no reason that a player could see, while another, as good, shows plainly what was wrong.
 *
 * @param value searches a turn as thoroughly as the two of the explanation were
 */
record PlainerRival(IdeaCatalogue ideas, PositionFacts facts, Function<Line, ValuedLine> value) {
    /** From this weight on, a reason is plain. */
    private static final double PLAIN = 2.4;

    /** Any reason is plainer than none. */
    private static final double ANY = 1;

    /** Each costs a search. */
    private static final int TRIED = 3;

    /** Empty unless the explanation is of an error, and has a slight reason, or none, that another rival makes plain. */
    Optional<ValuedLine> in(Explanation error) {
        ValuedLine played = error.played();
        ValuedLine best = error.rival();
        if (error.conclusion() != Explanation.Conclusion.WORSE || best.verdict().isProven()) {
            return Optional.empty();
        }
        double weight = weight(played, best);
        if (weight >= Finding.LEAST_CAUSE) {
            return Optional.empty();
        }
        double plain = weight > 0 ? PLAIN : ANY;
        double tolerance = TurnAssessor.tolerance(played, best);
        List<ValuedLine> leading = facts.leadingTurns();
        return leading.stream()
                .filter(other -> other.chance() >= leading.get(0).chance() - 2 * tolerance)
                .filter(other -> !other.turn().end().equals(played.turn().end()))
                .filter(other -> weight(played, other) >= plain)
                .sorted(Comparator.comparingDouble(ValuedLine::chance).reversed())
                .limit(TRIED)
                .map(other -> value.apply(other.turn()))
                .filter(other -> other.chance() >= best.chance() - tolerance && weight(played, other) >= plain)
                .findFirst();
    }

    private double weight(ValuedLine played, ValuedLine rival) {
        Side mover = played.line().mover();
        return ideas.weight(new Comparison(
                mover,
                new ComparedLine(played, mover, true),
                new ComparedLine(rival, mover, false),
                PositionFacts.NONE));
    }
}
