package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.Optional;

/**
 * The reply to the worse turn attacks a taller stack than the reply to the better does.
 *
 * @param origin where the target's top stands on the board on show
 */
record AllowedAttack(Comparison comparison, Attack attack, Cell origin) {
    static Optional<Finding> finding(Comparison comparison) {
        ComparedLine worse = comparison.worse();
        if (worse.isIdle() || comparison.gain(TzaarMeasures.TALLEST_ATTACKED, comparison.mover(), 2) <= 0) {
            return Optional.empty();
        }
        return Attack.in(worse, 2)
                .map(attack -> new AllowedAttack(comparison, attack, StackPaths.origin(worse.turn(1), attack.target())))
                .filter(allowed -> !StackPaths.isTaken(comparison.better().stretch(1, 4), allowed.origin))
                .flatMap(allowed -> allowed.avoidance().map(allowed::told));
    }

    private Finding told(Sentence avoidance) {
        ComparedLine worse = comparison.worse();
        Stacks own = attack.victim();
        String stack = TzaarWords.aStack(own.at(attack.target()));
        Phrase point = TzaarWords.point(attack.target());
        boolean stood = own.at(attack.target())
                        .equals(Stacks.of(comparison.position(), own.side()).at(origin))
                && origin.equals(attack.target());
        Sentence danger = stood
                ? Sentence.message("tzaar.attack.possible", TzaarWords.stackOn(comparison.position(), origin))
                : Sentence.message("tzaar.attack.badPoint", stack, point);
        Sentence allowed = Sentence.message(
                "tzaar.attack.allowed",
                worse.name(),
                Phrase.of(worse.turn(2)),
                point,
                own.at(attack.attacker()).height(),
                TzaarWords.point(attack.attacker()));
        return new Finding(
                attack.weight(comparison),
                stood ? danger : Sentence.message("tzaar.attack.put", worse.name(), stack, point),
                danger,
                attack.evidence(comparison, allowed.then(attack.consequence()), avoidance));
    }

    /** The better turn has the stack on another point, or not at all, or it stops the reply. */
    private Optional<Sentence> avoidance() {
        ComparedLine better = comparison.better();
        Cell now = StackPaths.followCovered(better.turn(1), origin).orElseThrow();
        int height = Stacks.of(better.after(1), comparison.mover()).at(now).height();
        Optional<Sentence> elsewhere = now.equals(attack.target())
                ? Optional.empty()
                : Optional.of(
                        height == 1
                                ? Sentence.message(
                                        "tzaar.defence.notBuilt", better.name(), TzaarWords.point(attack.target()))
                                : Sentence.message("tzaar.attack.elsewhere", better.name(), TzaarWords.point(now)));
        return Prevention.of(comparison, attack.attacker()).or(() -> elsewhere);
    }
}
