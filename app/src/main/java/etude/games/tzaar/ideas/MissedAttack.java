package etude.games.tzaar.ideas;

import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.stream.Stream;

/** The better turn attacks a taller stack than the worse does. */
record MissedAttack(Comparison comparison, Attack attack) {
    /** What the attack achieves, which decides the idea that tells it. */
    enum Kind {
        WINS_A_STACK,
        BY_NEW_TALLEST,
        BY_ANOTHER_NEW_STACK,
        BY_OLD_STACK
    }

    static Stream<Finding> findings(Comparison comparison, Kind kind) {
        ComparedLine worse = comparison.worse();
        if (worse.isIdle() || comparison.gain(TzaarMeasures.TALLEST_ATTACKED, comparison.opponent(), 1) <= 0) {
            return Stream.empty();
        }
        return Attack.in(comparison.better(), 1).stream()
                .filter(attack -> !StackPaths.isTaken(worse.stretch(1, 3), attack.target()))
                .map(attack -> new MissedAttack(comparison, attack))
                .filter(missed -> missed.kind() == kind)
                .map(MissedAttack::finding);
    }

    private Kind kind() {
        if (attack.winsAStack()) {
            return Kind.WINS_A_STACK;
        }
        if (!attack.isByNewStack()) {
            return Kind.BY_OLD_STACK;
        }
        return attack.victim().enemy().towers().equals(List.of(attack.attacker()))
                ? Kind.BY_NEW_TALLEST
                : Kind.BY_ANOTHER_NEW_STACK;
    }

    private Finding finding() {
        ComparedLine worse = comparison.worse();
        Stacks enemy = attack.victim();
        Sentence lead =
                Sentence.message("tzaar.attack.possible", TzaarWords.stackOn(comparison.position(), attack.target()));
        Sentence spared = worse.hasTurn(2)
                ? Sentence.message("tzaar.attack.freeHand", worse.name(), enemy.name(), Phrase.of(worse.turn(2)))
                : Sentence.message("tzaar.missed.spared", worse.name());
        Sentence made = Sentence.message(
                "tzaar.attack.made",
                comparison.better().name(),
                enemy.at(attack.attacker()).height(),
                TzaarWords.point(attack.attacker()));
        return new Finding(
                attack.weight(comparison),
                lead,
                lead,
                attack.evidence(comparison, spared, made.then(attack.consequence())));
    }
}
