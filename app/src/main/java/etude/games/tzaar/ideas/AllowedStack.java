package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The argument that the reply builds a stack which the better turn rules out, or is ready to take. */
record AllowedStack(Ledger ledger) {
    private static final double WINS_A_STACK = 1.8;
    private static final double OVERTAKES = 1.1;
    private static final double TAKES_PIECES = 0.7;

    /** The best reply is good for something even if its stack takes nothing. */
    private static final double TAKES_NOTHING = 0.3;

    /** Why the stack matters. */
    private record Use(Heading heading, double weight, Sentence told) {}

    Stream<Argument> arguments() {
        Comparison comparison = ledger.comparison();
        if (comparison.worse().isIdle() || !comparison.bothHave(2)) {
            return Stream.empty();
        }
        return StackPaths.stacking(comparison.worse().turn(2))
                .filter(built -> StackPaths.stacking(comparison.better().turn(2))
                        .filter(other -> other.to().equals(built.to()))
                        .isEmpty())
                .flatMap(this::allowed)
                .stream();
    }

    private Optional<Argument> allowed(Slide built) {
        Comparison comparison = ledger.comparison();
        ComparedLine worse = comparison.worse();
        Cell point = built.to();
        Set<Cell> parts = StackPaths.parts(worse.stretch(1, 2), point);
        List<Fall> taken = ledger.losses(worse, comparison.mover()).stream()
                .filter(fall -> fall.number() > 2 && fall.takerParts().containsAll(parts) && ledger.isOnlyHere(fall))
                .toList();
        Optional<Fall> prize = taken.stream()
                .filter(fall -> Stacks.of(worse.after(2), comparison.mover())
                                .at(fall.victimAfter(2))
                                .height()
                        > 1)
                .findFirst();

        Use use = prize.map(fall -> hunting(built, fall))
                .or(() -> overtaking(built))
                .orElseGet(() -> attacking(built, taken));
        Claim claim = turn -> Sentence.message(
                        "tzaar.prevention.allows",
                        turn,
                        Phrase.of(worse.turn(2)),
                        StackPaths.heightAfter(built),
                        TzaarWords.point(point))
                .then(use.told());
        return Prevention.of(comparison, point)
                .or(() -> SameReply.of(comparison, point).flatMap(same -> same.punishment(point::equals)))
                .map(remedy -> Argument.fault(use.heading(), use.weight(), claim)
                        .against(remedy)
                        .counting(comparison.opponent(), TzaarMeasures.STACKED, TzaarMeasures.STACK_CAPTURES));
    }

    private Stacks enemyAfter(int turns) {
        return Stacks.of(
                ledger.comparison().worse().after(turns), ledger.comparison().opponent());
    }

    private Heading stoppable(Slide built) {
        Stacks enemy = enemyAfter(2);
        return new Heading(
                StackPaths.heightAfter(built) > enemy.enemy().tallest()
                        ? TzaarIdeas.HEIGHT_RACE
                        : TzaarIdeas.SECOND_STACK,
                Sentence.message("tzaar.lead.wantsToBuild", enemy.name(), TzaarWords.point(built.to())));
    }

    private Use hunting(Slide built, Fall prize) {
        return new Use(stoppable(built), WINS_A_STACK, prize.takenLater());
    }

    private Optional<Use> overtaking(Slide built) {
        Stacks own = enemyAfter(2).enemy();
        int height = StackPaths.heightAfter(built);
        return Optional.of(height)
                .filter(any -> height >= own.tallest() && enemyAfter(1).tallest() <= own.tallest())
                .filter(any -> height > enemyAfter(1).tallest()
                        && enemyAfter(0).enemy().tallest() > 1)
                .map(any -> new Use(
                        new Heading(
                                TzaarIdeas.HEIGHT_RACE, Leads.race(enemyAfter(0).enemy())),
                        OVERTAKES,
                        Sentence.message("tzaar.prevention.overtakes", own.name(), height - own.tallest())));
    }

    private Use attacking(Slide built, List<Fall> taken) {
        List<Cell> targets = enemyAfter(2).targetsOf(built.to());
        Sentence told = targets.isEmpty()
                ? Sentence.NONE
                : Sentence.message("tzaar.height.threatens", TzaarWords.points(targets));
        return taken.isEmpty()
                ? new Use(stoppable(built), TAKES_NOTHING, told)
                : new Use(
                        stoppable(built),
                        TAKES_PIECES,
                        told.then(Sentence.message(
                                "tzaar.role.thenTakes",
                                Sentence.listing(
                                        taken.stream().map(Fall::victim).toList()))));
    }
}
