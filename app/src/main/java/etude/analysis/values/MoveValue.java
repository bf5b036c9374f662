package etude.analysis.values;

import etude.game.Margin;
import etude.game.Move;
import java.util.Optional;

/**
 * One legal action, and what it is worth with best play after it.
 *
 * @param value its line begins with the action
 * @param loss the points of win chance, from 0 to 100, that it gives up against the best action
 * @param marginLoss the pieces of margin that it gives up; empty in a game that is not decided by counting
 */
public record MoveValue(ValuedLine value, double loss, Optional<Margin> marginLoss) {
    public static MoveValue against(ValuedLine best, ValuedLine value) {
        Optional<Margin> marginLoss = best.margin()
                .flatMap(most -> value.margin()
                        .map(own ->
                                new Margin(Math.max(0, most.pieces() - own.pieces()), most.exact() && own.exact())));
        return new MoveValue(value, 100 * (best.chance() - value.chance()), marginLoss);
    }

    public Move move() {
        return value.line().moves().get(0);
    }
}
