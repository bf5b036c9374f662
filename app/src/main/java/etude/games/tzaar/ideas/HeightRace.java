package etude.games.tzaar.ideas;

import etude.game.Side;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Finding;
import etude.idea.Phrase;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The side with the tallest stack can take anything with it, and nothing can take it. */
final class HeightRace extends TzaarIdea {
    private static final double WEIGHT = 2.6;

    /** The weight if the reply grows as well, or stays far ahead. */
    private static final double MATCHED = 1.3;

    /** Added if the turn decides who is taller after the reply. */
    private static final double LEAD_CHANGES = 1.4;

    /** With a greater difference in height, the race is decided. */
    private static final int CLOSE = 2;

    HeightRace() {
        super("height-race", Messages.get("tzaar.heightRace"), Messages.get("tzaar.heightRace.advice"), "outgrowing");
    }

    @Override
    Stream<Finding> counted(Comparison comparison) {
        return Stream.concat(race(comparison), MissedAttack.findings(comparison, MissedAttack.Kind.BY_NEW_TALLEST));
    }

    private static Stream<Finding> race(Comparison comparison) {
        Stacks own = Stacks.of(comparison.position(), comparison.mover());
        if (!comparison.bothHave(2) || Math.abs(own.tallest() - own.enemy().tallest()) > CLOSE) {
            return Stream.empty();
        }
        int behind = lead(comparison.worse(), own.side());
        int ahead = lead(comparison.better(), own.side());
        if (behind >= CLOSE || (ahead <= behind && own.tallest() > own.enemy().tallest())) {
            return Stream.empty();
        }
        double weight = ahead <= Math.max(behind, -CLOSE)
                ? MATCHED
                : WEIGHT + (Integer.signum(ahead) == Integer.signum(behind) ? 0 : LEAD_CHANGES);
        boolean rivalGrows = TzaarMeasures.TALLEST.of(comparison.worse().after(2), comparison.opponent())
                > own.enemy().tallest();
        return notGrown(comparison)
                .filter(evidence -> rivalGrows || !comparison.worse().isIdle())
                .or(() -> outgrown(comparison))
                .map(evidence -> new Finding(weight, standing(own), standing(own), evidence))
                .stream();
    }

    /** After the reply. */
    private static int lead(ComparedLine line, Side side) {
        Stacks own = Stacks.of(line.after(2), side);
        return own.tallest() - own.enemy().tallest();
    }

    private static Optional<Evidence> notGrown(Comparison comparison) {
        Side mover = comparison.mover();
        if (comparison.gain(TzaarMeasures.TALLEST, mover, 1) <= 0) {
            return Optional.empty();
        }
        ComparedLine worse = comparison.worse();
        Stacks left = Stacks.of(worse.after(1), mover);
        int rival = TzaarMeasures.TALLEST.of(worse.after(2), comparison.opponent());
        Stacks built = Stacks.of(comparison.better().after(1), mover);
        return Optional.of(comparison.evidence(
                TzaarMeasures.TALLEST,
                mover,
                1,
                rival > left.enemy().tallest()
                        ? Sentence.message(
                                "tzaar.heightRace.overtaken",
                                worse.name(),
                                left.name(),
                                left.tallest(),
                                left.enemy().name(),
                                rival,
                                Phrase.of(worse.turn(2)))
                        : Sentence.message(
                                "tzaar.heightRace.stays",
                                worse.name(),
                                left.name(),
                                left.tallest(),
                                1 + Integer.signum(rival - left.tallest())),
                built.tallest() > built.enemy().tallest()
                        ? Sentence.message(
                                "tzaar.heightRace.leads",
                                comparison.better().name(),
                                built.tallest(),
                                built.enemy().name())
                        : Sentence.message(
                                "tzaar.heightRace.keepsUp",
                                comparison.better().name(),
                                built.tallest(),
                                built.enemy().tallest() - built.tallest())));
    }

    /** The reply builds a stack that no reply to the better turn could. */
    private static Optional<Evidence> outgrown(Comparison comparison) {
        Side rival = comparison.opponent();
        ComparedLine worse = comparison.worse();
        ComparedLine better = comparison.better();
        int built = TzaarMeasures.TALLEST.of(worse.after(2), rival);
        boolean prevented = comparison.gain(TzaarMeasures.TALLEST, rival, 2) > 0
                && built > TzaarMeasures.TALLEST.of(comparison.position(), rival)
                && built >= Math.max(Stacks.TALL, TzaarMeasures.TALLEST.of(worse.after(2), comparison.mover()))
                && Stacks.of(better.after(1), rival).tallestNextTurn() < built;
        return !prevented
                ? Optional.empty()
                : Optional.of(comparison.evidence(
                        TzaarMeasures.TALLEST,
                        rival,
                        2,
                        Sentence.message(
                                "tzaar.heightRace.allowed",
                                worse.name(),
                                comparison.name(rival),
                                built,
                                Phrase.of(worse.turn(2))),
                        Prevention.of(
                                        comparison,
                                        Stacks.of(worse.after(2), rival)
                                                .towers()
                                                .get(0))
                                .map(how -> how.then(
                                        Sentence.message("tzaar.heightRace.outOfReach", comparison.name(rival), built)))
                                .orElseGet(() -> Sentence.message(
                                        "tzaar.heightRace.prevented", better.name(), comparison.name(rival), built))));
    }

    /** The key builds a stack that overtops every enemy's, or that next turn takes one that neither of its parts could have. */
    @Override
    Optional<Sentence> shownIn(Solution solution) {
        int rival = solution.heroAfterKey().enemy().tallest();
        return StackPaths.stacking(solution.key()).flatMap(grown -> {
            int before = Math.max(grown.stack().height(), grown.target().height());
            Optional<Sentence> prey = solution.nextCapturesFrom(grown.to()).stream()
                    .filter(capture -> capture.target().height() > before)
                    .map(capture -> StackPaths.origin(solution.line().firstTurns(2), capture.to()))
                    .findFirst()
                    .map(point -> solution.enemy().at(point).height() == 1
                            ? standing(solution.hero())
                            : Sentence.message(
                                    "tzaar.heightRace.prey",
                                    TzaarWords.stackOn(solution.start(), point),
                                    solution.hero().name()));
            boolean overtops =
                    rival >= Stacks.TALL && solution.hero().tallest() <= rival && StackPaths.heightAfter(grown) > rival;
            return prey.or(() -> overtops ? Optional.of(standing(solution.hero())) : Optional.empty());
        });
    }

    private static Sentence standing(Stacks own) {
        Stacks enemy = own.enemy();
        return own.tallest() == enemy.tallest()
                ? Sentence.message("tzaar.heightRace.level", own.tallest(), height(own))
                : Sentence.message("tzaar.heightRace.standing", own.name(), height(own), enemy.name(), height(enemy));
    }

    private static Phrase height(Stacks stacks) {
        return Phrase.of(String.valueOf(stacks.tallest()), stacks.tallest() > 1 ? stacks.towers() : List.of());
    }
}
