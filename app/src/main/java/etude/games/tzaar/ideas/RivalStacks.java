package etude.games.tzaar.ideas;

import etude.analysis.values.LineSearch;
import etude.game.Cell;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.board.Points;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A stack as the better turn leaves it, set against the same stack after the worse turn, or a new stack against the new one. */
record RivalStacks(StackRole good, StackRole poor) {
    private static final double SPREADS = 1.5;
    private static final double ON_THE_EDGE = 0.4;
    private static final double PER_PIECE = 0.1;

    /** Added for a tower that takes nothing there. */
    private static final double IDLE = 0.8;

    private static final double PER_TARGET = 0.1;

    private static final double MOST = 1.8;

    private static final int EDGE = 4;
    private static final int INNER = 2;

    static Stream<Argument> arguments(Ledger ledger) {
        Stacks after = Stacks.of(
                ledger.comparison().better().after(1), ledger.comparison().mover());
        return after.where(stack -> stack.height() > 1).stream()
                .map(point -> new StackRole(ledger, ledger.comparison().better(), point))
                .filter(good -> !good.isTakenBy(2))
                .flatMap(good -> rivalOf(good).map(poor -> new RivalStacks(good, poor)).stream())
                .flatMap(RivalStacks::found)
                .flatMap(Optional::stream);
    }

    private static Optional<StackRole> rivalOf(StackRole good) {
        ComparedLine worse = good.ledger().comparison().worse();
        Optional<Cell> point = good.wasAStack()
                ? StackPaths.followCovered(worse.turn(1), good.origin())
                : StackPaths.stacking(worse.turn(1)).map(Slide::to);
        return point.map(found -> new StackRole(good.ledger(), worse, found)).filter(poor -> !poor.isTakenBy(2));
    }

    /** Where a stack stands is no reason for a proven end, unless it goes on to take something. */
    private Stream<Optional<Argument>> found() {
        boolean isEstimated = good.ledger().comparison().isEstimated();
        if (poor.wasAStack() != good.wasAStack()) {
            return isEstimated && poor.isBuilt() ? Stream.of(spreads().or(this::takesMore)) : Stream.empty();
        }
        return isEstimated
                ? Stream.of(takesMore().or(this::attacksMore), spreads(), onTheEdge())
                : Stream.of(takesMore());
    }

    /** The better turn's stack starts at once on captures that the other's line has nothing like. */
    private Optional<Argument> takesMore() {
        int turns = Math.min(StackRole.FOLLOWED, Math.min(length(good), length(poor)));
        List<Fall> taken = good.captures(turns).stream()
                .filter(fall -> fall.victimParts().equals(Set.of(fall.point()))
                        || (fall.number() == 3 && fall.victimParts().contains(fall.point()) && !good.isTakenBy(4)))
                .toList();
        List<Fall> anyway = poor.captures(turns);
        double more = Fall.sum(taken) - Fall.sum(anyway);
        if (taken.size() + capturesAtOnce(good) <= anyway.size() + capturesAtOnce(poor)
                || taken.size() <= anyway.size()
                || more < Fall.PER_CAPTURE
                || !startsOtherwise(taken.get(0))
                || (anyway.isEmpty()
                        ? !poor.allCaptures().isEmpty()
                        : poor.takesAStack()
                                && anyway.stream()
                                        .noneMatch(fall -> fall.capture().takesStack()))
                || (taken.size() < 2
                        && more < 2 * Fall.PER_CAPTURE
                        && taken.get(0).number() > 3)
                || good.isTakenBy(
                        good.isLost() ? LineSearch.TURNS : taken.get(0).number() + 1)
                || taken.stream()
                        .allMatch(fall -> StackPaths.isTaken(poor.line().stretch(1, turns), fall.point()))) {
            return Optional.empty();
        }

        Sentence victims = StackRole.victims(taken);
        Stacks enemy = good.own().enemy();
        Stream<Argument.Count> fatal = PieceType.ALL.stream()
                .filter(type -> good.ledger().isFatal(enemy.side(), Optional.of(type))
                        && taken.stream().anyMatch(fall -> fall.capture().type() == type))
                .map(type -> new Argument.Count(TzaarMeasures.tops(type), enemy.side()));
        Argument argument = Argument.merit(needsTargets(), Math.min(MOST, more), good.taking(taken))
                .against(poor.placed()
                        .then(Sentence.message(
                                "tzaar.role.takesLess",
                                StackRole.victims(anyway),
                                anyway.size(),
                                poor.isTakenBy(turns) ? 1 : 0)))
                .orAside(Sentence.message("tzaar.aside.goesOn", TzaarWords.point(good.point()), victims));
        Argument counted = fatal.findFirst()
                .map(count -> argument.counting(count.side(), count.measure()))
                .orElse(argument)
                .counting(good.own().side(), TzaarMeasures.STACK_CAPTURES, TzaarMeasures.CAPTURES);
        Argument told = Screen.told(
                counted, good.ledger().comparison(), good.point(), taken.get(0).point());
        // Of a stack that both turns leave on one point, a later difference says nothing unless it can be explained.
        return Optional.of(told).filter(any -> !good.point().equals(poor.point()) || !told.equals(counted));
    }

    private static int length(StackRole role) {
        return role.line().whole().end().isOver()
                ? StackRole.FOLLOWED
                : role.line().whole().turns().size();
    }

    private static int capturesAtOnce(StackRole role) {
        return StackPaths.captures(role.line().turn(1), role.origin()).size();
    }

    /** Whether its next move leads to that capture, and is one that the worse turn neither makes nor leaves open. */
    private boolean startsOtherwise(Fall first) {
        return StackPaths.slides(good.line().stretch(3, 3), good.point()).stream()
                .limit(1)
                .anyMatch(next -> first.number() <= 5
                        && !poor.own().position().sees(poor.point(), next.to())
                        && !next.to().equals(poor.point())
                        && !StackPaths.isTaken(poor.line().stretch(1, 3), first.point()));
    }

    /** The better turn's stack has more to take, and the other takes no more than it does. */
    private Optional<Argument> attacksMore() {
        int more = good.ownTargets().size() - poor.targets().size();
        if (more < 2
                || good.isLost()
                || StackPaths.placing(good.line().turn(1), good.point()) == 0
                || good.isTakenBy(LineSearch.TURNS)
                || poor.takesAStack()
                || Fall.sum(poor.captures(StackRole.FOLLOWED)) > Fall.sum(good.captures(StackRole.FOLLOWED))
                || StackPaths.goesTo(poor.line().stretch(3, StackRole.FOLLOWED), poor.point(), good.point())) {
            return Optional.empty();
        }
        return Optional.of(Argument.merit(
                        needsTargets(),
                        Fall.PER_CAPTURE + PER_TARGET * more,
                        good.manyTargets().then(good.takings()))
                .against(poor.fewTargets().then(poor.loss()))
                .orAside(Sentence.message(
                        "tzaar.aside.targets", TzaarWords.point(good.point()), TzaarWords.points(good.targets())))
                .counting(good.own().side(), TzaarMeasures.STACK_CAPTURES, TzaarMeasures.CAPTURES)
                .doubtedIf(!takesATarget()));
    }

    /** The worse turn adds to a tower that nothing exceeds already, and the better builds a stack that stays apart from it. */
    private Optional<Argument> spreads() {
        Stacks own = onShow();
        return own.tower()
                .filter(tower -> own.tallest() >= own.enemy().tallest()
                        && good.isBuilt()
                        && poor.isBuilt()
                        && poor.parts().contains(tower)
                        && !good.parts().contains(tower)
                        && !good.isTakenBy(LineSearch.TURNS))
                .map(tower -> Argument.merit(
                                new Heading(
                                        TzaarIdeas.SECOND_STACK,
                                        Sentence.message("tzaar.lead.needsHelp", own.stackOn(tower))),
                                SPREADS,
                                good.achievement().then(good.prize().isPresent() ? Sentence.NONE : good.takings()))
                        .against(turn -> Sentence.message(
                                "tzaar.role.heaps", turn, poor.stack().height()))
                        .counting(own.side(), TzaarMeasures.STACK_CAPTURES, TzaarMeasures.CAPTURES)
                        .doubtedIf(own.tallest() == own.enemy().tallest()
                                || good.captures(LineSearch.TURNS).stream()
                                        .allMatch(fall -> fall.takerParts().contains(tower))));
    }

    /** The worse turn puts its stack on the edge, where it does no more than the other does further in. */
    private Optional<Argument> onTheEdge() {
        int height = poor.stack().height();
        boolean isPutThere = StackPaths.placing(poor.line().turn(1), poor.point()) > 0
                && !(poor.wasAStack() && poor.origin().equals(poor.point()));
        if (!isPutThere
                || ring(poor.point()) < EDGE
                || ring(good.point()) > (height >= Stacks.TALL ? EDGE - 1 : INNER)
                || good.isTakenBy(LineSearch.TURNS)
                || good.targets().isEmpty()
                || (!takesATarget() && (!poor.allCaptures().isEmpty() || !good.isBuilt()))
                || (poor.targets().size() > good.targets().size() && !poor.isLost())
                || Fall.sum(poor.captures(LineSearch.TURNS)) > Fall.sum(good.captures(LineSearch.TURNS))
                || StackPaths.goesTo(good.line().stretch(3, LineSearch.TURNS), good.point(), poor.point())
                || good.ledger().isOnlyPutOff(poor.point())
                || goesToTheEdgeToo()) {
            return Optional.empty();
        }
        return Optional.of(Argument.fault(
                        new Heading(needsTargets().idea(), Sentence.message("tzaar.lead.centre", onShow().name())),
                        ON_THE_EDGE
                                + PER_PIECE * height
                                + (height >= Stacks.TALL
                                                && poor.allCaptures().isEmpty()
                                                && !good.allCaptures().isEmpty()
                                        ? IDLE
                                        : 0),
                        poor.placed()
                                .then(Sentence.message("tzaar.role.onTheEdge"))
                                .then(poor.loss()))
                .against(good.manyTargets().then(good.takings()))
                .orAside(Sentence.message("tzaar.aside.edge", TzaarWords.theStack(poor.stack(), poor.point())))
                .counting(good.own().side(), TzaarMeasures.STACK_CAPTURES, TzaarMeasures.TARGETS));
    }

    /** A list of targets convinces only if the line takes one of them. */
    private boolean takesATarget() {
        return good.allCaptures().stream().map(Slide::to).anyMatch(good.targets()::contains);
    }

    private boolean goesToTheEdgeToo() {
        return good.own().where(stack -> stack.height() > 1).stream()
                .filter(point ->
                        ring(point) == EDGE && StackPaths.placing(good.line().turn(1), point) > 0)
                .anyMatch(point ->
                        point.equals(poor.point()) || new StackRole(good.ledger(), good.line(), point).isOnlyHere());
    }

    private static int ring(Cell point) {
        return Points.ring(Points.index(point));
    }

    private Heading needsTargets() {
        Stacks own = onShow();
        return good.wasAStack()
                ? new Heading(
                        own.at(good.origin()).height() >= Stacks.TALL
                                ? TzaarIdeas.SHUT_IN_TOWER
                                : TzaarIdeas.SECOND_STACK,
                        Sentence.message("tzaar.lead.needsTargets", own.stackOn(good.origin())))
                : new Heading(TzaarIdeas.SECOND_STACK, Sentence.message("tzaar.lead.placeAStack", own.name()));
    }

    private Stacks onShow() {
        return Stacks.of(good.line().after(0), good.own().side());
    }
}
