package etude.idea;

import etude.analysis.values.TurnAssessment;
import etude.analysis.values.TurnAssessor;
import etude.analysis.values.ValuedLine;
import etude.game.Line;
import etude.game.Position;
import etude.game.Side;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * What is done about an error whose two lines show little. The best turn may be good for no reason that a player could see, while
 * another, as good, shows plainly what was wrong. Or the search has not looked far enough, and there may be no error at all.
 *
 * @param search values a turn with so many times the effort that the two of the explanation had
 */
record SecondLook(IdeaCatalogue ideas, PositionFacts facts, BiFunction<Line, Double, ValuedLine> search) {
    /** From this weight on, a reason is plain. */
    private static final double PLAIN = 2;

    /** Any reason is plainer than none. */
    private static final double ANY = 1;

    /** So many of the leading turns get a first look, with this share of the effort, and so many of those a whole search. */
    private static final int LOOKED_AT = 8;

    private static final double FIRST_LOOK = 1 / 8.0;
    private static final int TRIED = 2;

    /** For lines that show nothing. */
    private static final double DEEPER = 4;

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
                : Optional.of(new TurnAssessment(
                        search.apply(played.turn(), DEEPER), Optional.of(search.apply(best.turn(), DEEPER))));
    }

    /** The leading turns' own lines are too short to show most reasons, so each is searched a little first. */
    private Optional<ValuedLine> plainerRival(ValuedLine played, ValuedLine best, double plain) {
        double tolerance = TurnAssessor.tolerance(played, best);
        List<Position> compared = List.of(played.turn().end(), best.turn().end());
        List<ValuedLine> leading = facts.leadingTurns();

        return leading.stream()
                .filter(other -> other.chance() >= leading.get(0).chance() - 3 * tolerance
                        && !compared.contains(other.turn().end()))
                .limit(LOOKED_AT)
                .map(other -> search.apply(other.turn(), FIRST_LOOK))
                .filter(other -> other.chance() >= best.chance() - 2 * tolerance)
                .map(other -> Map.entry(other.turn(), weight(played, other)))
                .filter(weighed -> weighed.getValue() >= plain)
                .sorted(Map.Entry.<Line, Double>comparingByValue().reversed())
                .limit(TRIED)
                .map(weighed -> search.apply(weighed.getKey(), 1.0))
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
