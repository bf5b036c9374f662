package etude.games.tzaar.ideas;

import etude.analysis.values.LineSearch;
import etude.game.Cell;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.board.Points;
import etude.games.tzaar.rules.Slide;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;

/** A stack that the better turn places, set against the worse turn's. Both are told by the one thing in which they differ. */
record RivalStacks(StackRole good, StackRole poor) {
    private static final double FORKS = 1.6;
    private static final double SPREADS = 1.5;
    private static final double HUNTS = 1.2;
    private static final double REACHES = 0.8;
    private static final double TAKES = 1.2;
    private static final double PER_CAPTURE = 0.2;
    private static final int INNER = 2;
    /** With more targets, a stack is not short of them. */
    private static final int ENOUGH = 3;

    Optional<Argument> argument() {
        return forks().or(this::spreads)
                .or(this::hunts)
                .or(this::reaches)
                .or(this::takes)
                .map(merit -> merit.counting(
                        own().side(),
                        TzaarMeasures.STACK_CAPTURES,
                        TzaarMeasures.CAPTURES,
                        TzaarMeasures.TALLEST,
                        TzaarMeasures.STACKED));
    }

    /** The better turn's stack attacks two lower ones, and the worse turn attacks one at most. */
    private Optional<Argument> forks() {
        Stacks after = good.own();
        List<Cell> prey = good.ownTargets().stream()
                .filter(target -> after.at(target).height() > 1
                        && after.at(target).height() < good.stack().height())
                .toList();
        boolean isFork = prey.size() > 1
                && prey.stream()
                        .noneMatch(point -> StackPaths.followCovered(poor.line().whole(), point)
                                .isEmpty())
                && poor.own().enemy().attackedStacks().size() < 2
                && !good.isTakenBy(LineSearch.TURNS);
        return Optional.of(prey)
                .filter(any -> isFork)
                .map(two -> Argument.merit(
                                new Heading(
                                        TzaarIdeas.WINNING_A_STACK,
                                        Sentence.message(
                                                "tzaar.lead.canBeForked",
                                                after.enemy().name(),
                                                TzaarWords.points(two))),
                                FORKS,
                                good.placed().then(TzaarWords.threats(after.position(), good.point())))
                        .against(
                                poor.placed().then(TzaarWords.threats(poor.own().position(), poor.point()))));
    }

    /** The worse turn adds to a tower that nothing exceeds already, and the better builds another stack. */
    private Optional<Argument> spreads() {
        Stacks own = own();
        return own.tower()
                .filter(tower -> own.tallest() > own.enemy().tallest()
                        && !good.captures().isEmpty()
                        && !good.isTakenBy(LineSearch.TURNS)
                        && good.isBuilt()
                        && poor.isBuilt()
                        && poor.parts().contains(tower)
                        && !good.parts().contains(tower))
                .map(tower -> Argument.merit(
                                new Heading(
                                        TzaarIdeas.SECOND_STACK,
                                        Sentence.message("tzaar.lead.needsHelp", own.stackOn(tower))),
                                SPREADS,
                                good.achievement().then(good.prize().isPresent() ? Sentence.NONE : good.takings()))
                        .against(turn -> Sentence.message(
                                "tzaar.role.heaps", turn, poor.stack().height())));
    }

    private Optional<Argument> hunts() {
        Stacks enemy = own().enemy();
        PieceType type = good.own().enemy().weakest();
        boolean huntsMore = type == poor.own().enemy().weakest()
                && poor.weakTargets().isEmpty()
                && !good.weakTargets().isEmpty()
                && good.own().enemy().attacked(type).size()
                        >= poor.own().enemy().attacked(type).size()
                && good.own().enemy().count(type) <= poor.own().enemy().count(type)
                && !enemy.isSheltered(type)
                && poor.targets().stream().noneMatch(enemy.topped(type)::contains)
                && !good.isLost()
                && good.weakTargets().stream().noneMatch(poor.own().enemy().attacked(type)::contains);
        return Optional.of(type)
                .filter(any -> huntsMore)
                .map(weakest -> Argument.merit(
                                new Heading(TzaarIdeas.HUNTED_TYPE, Leads.hunted(enemy, weakest)),
                                HUNTS,
                                good.hunting().then(good.prize().isPresent() ? good.takings() : Sentence.NONE))
                        .against(poor.hunting())
                        .counting(enemy.side(), TzaarMeasures.tops(weakest)));
    }

    /** The better turn's stack has more to take, and its line bears that out. */
    private Optional<Argument> reaches() {
        int more = good.targets().size() - poor.targets().size();
        int taken = good.allCaptures().size();
        int takenAnyway = poor.allCaptures().size();
        boolean isCentral = ring(good) <= INNER && ring(poor) >= ring(good) + 2;
        boolean isPlain = more >= 2 || poor.targets().isEmpty() || isCentral;
        if (more <= 0
                || (!poor.parts().contains(origin()) && own().at(origin()).height() > 1)
                || (!isPlain && taken < 2)
                || poor.targets().size() > ENOUGH
                || good.newTargets().isEmpty()
                || good.isLost()
                || good.isTakenBy(LineSearch.TURNS)
                || good.stack().height() < poor.stack().height() - 1
                || takenAnyway > 1
                || poor.takesAStack()
                || taken < takenAnyway + (isPlain && takenAnyway == 0 ? 0 : 1)
                || isOnlyPutOff()
                || takesWhatTheWorseTurnTakes()) {
            return Optional.empty();
        }
        Heading heading = needsTargets();
        return Optional.of(Argument.merit(
                        isCentral
                                ? new Heading(heading.idea(), Sentence.message("tzaar.lead.centre", own().name()))
                                : heading,
                        REACHES + PER_CAPTURE * Math.min(ENOUGH, taken - takenAnyway),
                        good.manyTargets().then(good.takings()))
                .against(poor.fewTargets().then(taken > 0 ? poor.fate() : Sentence.NONE)));
    }

    /** Whether the worse line brings the stack to the same point a turn later. */
    private boolean isOnlyPutOff() {
        return Slide.allIn(poor.line().stretch(3, 3)).stream()
                .anyMatch(slide -> slide.from().equals(origin()) && slide.to().equals(good.point()));
    }

    private boolean takesWhatTheWorseTurnTakes() {
        return good.allCaptures().stream()
                .limit(1)
                .anyMatch(first -> StackPaths.isTaken(poor.line().turn(1), first.to()));
    }

    private static int ring(StackRole role) {
        return Points.ring(Points.index(role.point()));
    }

    /** The better turn's stack goes on to win a stack of the board on show, and the worse turn's takes next to nothing. */
    private Optional<Argument> takes() {
        boolean takesMore = !good.point().equals(poor.point())
                && StackPaths.placing(good.line().turn(1), good.point()) > 0
                && !good.isLost()
                && poor.allCaptures().size() < good.allCaptures().size()
                && poor.line().hasTurn(LineSearch.TURNS - 1);
        return good.prize()
                .map(fall -> fall.victimAfter(0))
                .filter(prey -> takesMore && own().at(prey).height() > 1)
                .map(prey -> Argument.merit(
                                new Heading(TzaarIdeas.WINNING_A_STACK, Leads.canBeWon(own().enemy(), prey, false)),
                                TAKES,
                                good.achievement())
                        .against(poor.placed()
                                .then(Sentence.message(
                                        "tzaar.loss.survives", TzaarWords.theStack(own().at(prey), prey)))));
    }

    private Heading needsTargets() {
        Stacks own = own();
        Cell origin = origin();
        int height = own.at(origin).height();
        return height > 1
                ? new Heading(
                        height >= Stacks.TALL ? TzaarIdeas.SHUT_IN_TOWER : TzaarIdeas.SECOND_STACK,
                        Sentence.message("tzaar.lead.needsTargets", own.stackOn(origin)))
                : new Heading(TzaarIdeas.SECOND_STACK, Sentence.message("tzaar.lead.placeAStack", own.name()));
    }

    private Cell origin() {
        return StackPaths.mainPart(good.line().turn(1), good.point());
    }

    /** On the board on show. */
    private Stacks own() {
        return Stacks.of(good.line().after(0), good.own().side());
    }
}
