package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The argument that an enemy stack gets to a lower one by several moves, of which the better turn rules one out. */
record Pursuits(Ledger ledger) {
    /** By the number of the turn in which the stack falls. */
    private static final double NEXT_ROUND = 2.1;

    private static final double LATER = 1.4;

    Stream<Argument> arguments() {
        return ledger.losses(comparison().worse(), comparison().mover()).stream()
                .filter(fall -> fall.number() > 2 && fall.capture().takesStack() && !ledger.isEverMatched(fall))
                .flatMap(fall -> pursued(fall).stream());
    }

    private Optional<Argument> pursued(Fall fall) {
        ComparedLine worse = comparison().worse();
        Stacks own = Stacks.of(worse.after(1), comparison().mover());
        Cell prey = fall.victimAfter(1);
        Cell hunter = fall.takerAfter(1);
        if (!prey.equals(fall.point())
                || own.at(prey).height() == 1
                || ledger.recapture(fall).isPresent()
                || ledger.isOnlyPutOff(prey)
                || StackPaths.followCovered(comparison().better().turn(1), fall.victimAfter(0))
                        .filter(point -> Prevention.leavesInDanger(comparison(), point))
                        .isPresent()) {
            return Optional.empty();
        }
        List<Slide> path = StackPaths.slides(worse.stretch(2, fall.number()), hunter).stream()
                .takeWhile(slide -> !slide.to().equals(prey))
                .toList();
        Sentence lead = Sentence.message(
                "tzaar.lead.canPursue",
                Stacks.of(worse.after(0), comparison().opponent()).stackOn(hunter),
                TzaarWords.point(prey));
        Claim claim = new StackRole(ledger, worse, prey)
                .placed()
                .then(Sentence.message(
                        "tzaar.loss.pursued",
                        own.enemy().name(),
                        Sentence.listing(path.stream().map(TzaarWords::move).toList()),
                        TzaarWords.move(fall.capture().slide())));
        return Stream.concat(path.stream(), Stream.of(fall.capture().slide()))
                .filter(any -> !path.isEmpty())
                .flatMap(step -> obstacle(step, prey).stream())
                .findFirst()
                .map(remedy -> Argument.fault(
                                new Heading(TzaarIdeas.STACK_IN_REACH, lead),
                                fall.number() == 4 ? NEXT_ROUND : LATER,
                                claim)
                        .against(remedy)
                        .telling(fall)
                        .counting(
                                own.side(),
                                TzaarMeasures.STACKED,
                                TzaarMeasures.tops(fall.capture().type())));
    }

    /** What the better turn leaves otherwise than the worse, so that a step of the way cannot be made. */
    private Optional<Claim> obstacle(Slide step, Cell prey) {
        Stacks open = Stacks.of(comparison().worse().after(1), comparison().mover());
        Stacks shut = Stacks.of(comparison().better().after(1), comparison().mover());
        Cell goal = step.to();
        if (open.position().pieceAt(goal) == null) {
            return Optional.empty();
        }
        if (shut.position().pieceAt(goal) == null) {
            return Optional.of(Prevention.empties(step, TzaarWords.move(step))).filter(any -> !goal.equals(prey));
        }
        if (open.position().sees(step.from(), goal) && !shut.position().sees(step.from(), goal)) {
            return Optional.of(Prevention.shuts(step.from(), goal));
        }
        return open.holds(goal) && !shut.holds(goal) && !goal.equals(prey)
                ? Optional.of(Prevention.noStep(step))
                : Optional.empty();
    }

    private Comparison comparison() {
        return ledger.comparison();
    }
}
