package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The argument that the reply attacks a stack that the worse turn has placed together with another, and wins one of them. */
record Forks(Ledger ledger) {
    /** One of the two falls, whatever the line gets back for it. */
    private static final double LEAST = 2.8;

    Stream<Argument> arguments() {
        ComparedLine worse = comparison().worse();
        return ledger.losses(worse, comparison().mover()).stream()
                .filter(fall -> fall.number() == 4 && fall.capture().takesStack() && ledger.isOnlyHere(fall))
                .flatMap(fall -> forkedBy(fall.takerAfter(2), fall).stream());
    }

    private Optional<Argument> forkedBy(Cell hunter, Fall fall) {
        ComparedLine worse = comparison().worse();
        Stacks own = Stacks.of(worse.after(2), comparison().mover());
        List<Cell> forked = own.attackedStacks().stream()
                .filter(point -> own.attackersOf(point).contains(hunter))
                .toList();
        if (forked.size() < 2
                || !forked.contains(fall.victimAfter(2))
                || StackPaths.placing(worse.turn(2), hunter) == 0) {
            return Optional.empty();
        }
        if (isForkedAnyway(hunter) || ledger.isEverMatched(fall)) {
            return Optional.empty();
        }

        Sentence lead = Sentence.message(
                "tzaar.lead.canFork",
                Stacks.of(worse.after(0), comparison().opponent()).stackOn(fall.takerAfter(0)),
                TzaarWords.point(hunter));
        Phrase reply = Phrase.of(worse.turn(2));
        // Among three, the new stack is not what makes the fork.
        boolean needsIt = forked.size() == 2;
        return forked.stream()
                .filter(point -> StackPaths.placing(worse.turn(1), point) > 0 && isGone(point))
                .findFirst()
                .flatMap(placed -> (needsIt ? Optional.of(noStackOn(placed)) : avoidance(hunter, forked, placed))
                        .map(contrast -> Argument.fault(
                                        new Heading(TzaarIdeas.STACK_IN_REACH, lead),
                                        Math.max(LEAST, ledger.weight(fall)),
                                        turn -> Sentence.message(
                                                "tzaar.fork.allowed",
                                                turn,
                                                TzaarWords.point(placed),
                                                reply,
                                                TzaarWords.points(forked),
                                                fall.capture().moves(),
                                                needsIt ? 0 : 1))
                                .against(contrast)
                                .telling(fall)
                                .counting(
                                        own.side(),
                                        TzaarMeasures.TALLEST_ATTACKED,
                                        TzaarMeasures.STACKED,
                                        TzaarMeasures.tops(fall.capture().type()))));
    }

    /** Whether the better turn leaves no stack on that point. */
    private boolean isGone(Cell point) {
        return !Stacks.of(comparison().better().after(1), comparison().mover()).holdsAStack(point);
    }

    /** The better turn keeps the hunter from its point, or takes another of the stacks away. */
    private Optional<Claim> avoidance(Cell hunter, List<Cell> forked, Cell placed) {
        return Prevention.of(comparison(), hunter)
                .or(() -> forked.stream()
                        .filter(point -> !point.equals(placed) && isGone(point))
                        .findFirst()
                        .map(Forks::noStackOn));
    }

    private static Claim noStackOn(Cell point) {
        return turn -> Sentence.message("tzaar.fork.avoided", turn, TzaarWords.point(point));
    }

    private boolean isForkedAnyway(Cell hunter) {
        return SameReply.stacksAfter(comparison())
                .filter(own -> own.attackedStacks().stream()
                                .filter(point -> own.attackersOf(point).contains(hunter))
                                .count()
                        > 1)
                .isPresent();
    }

    private Comparison comparison() {
        return ledger.comparison();
    }
}
