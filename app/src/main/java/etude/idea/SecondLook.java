package etude.idea;

import etude.analysis.values.TurnAssessment;
import etude.analysis.values.TurnAssessor;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Side;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * What is done about an error whose two lines show little. The best turn may be good for no reason that a player could see, while
 * another, as good, shows plainly what was wrong. Or the search has not looked far enough, and there may be no error at all.
 *
 * @param value searches a turn as thoroughly as the two of the explanation were
 * @param deeper searches one with {@link #DEEPER} times that effort
 */
record SecondLook(
        IdeaCatalogue ideas, PositionFacts facts, Function<Line, ValuedLine> value, Function<Line, ValuedLine> deeper) {
    /** From this weight on, a reason is plain. */
    private static final double PLAIN = 2;

    /** Any reason is plainer than none. */
    private static final double ANY = 1;

    /** Each rival costs a search. */
    private static final int TRIED = 3;

    /** For lines that show nothing. */
    static final int DEEPER = 4;

    /** The lines to explain in place of an error's own; empty if those will do. */
    Optional<TurnAssessment> at(ValuedLine played, ValuedLine best) {
        if (!played.isWorseThan(best) || best.verdict().isProven()) {
            return Optional.empty();
        }
        double weight = weight(played, best);
        if (weight >= Finding.LEAST_CAUSE) {
            return Optional.empty();
        }
        Optional<TurnAssessment> plainer = plainerRival(played, best, weight > 0 ? PLAIN : ANY)
                .map(rival -> new TurnAssessment(played, Optional.of(rival)));
        return plainer.isPresent()
                        || weight > 0
                        || played.verdict().isProven()
                        || played.line().start().isLayingOut()
                ? plainer
                : Optional.of(new TurnAssessment(deeper.apply(played.turn()), Optional.of(deeper.apply(best.turn()))));
    }

    private Optional<ValuedLine> plainerRival(ValuedLine played, ValuedLine best, double plain) {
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
