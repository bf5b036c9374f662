package etude.games.tzaar.ideas;

import etude.analysis.values.LineSearch;
import etude.game.Cell;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.board.Points;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;

/** A stack that the better turn places, set against the worse turn's. Both are told by the one thing in which they differ. */
record RivalStacks(StackRole good, StackRole poor) {
    private static final double FORKS = 1.6;
    private static final double SPREADS = 1.5;
    private static final double HUNTS = 1.2;
    private static final double REACHES = 1;
    private static final double TAKES = 1.2;
    private static final double CENTRES = 0.8;
    private static final int INNER = 2;
    /** With more targets, a stack is not short of them. */
    private static final int ENOUGH = 3;

    Optional<Argument> argument() {
        boolean isComparable = !good.isTakenBy(LineSearch.TURNS)
                && (poor.parts().contains(origin()) || own().at(origin()).height() == 1);
        return forks().or(this::spreads)
                .or(this::hunts)
                .or(() -> isComparable ? reaches().or(this::takes) : Optional.empty())
                .or(this::centres)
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
        boolean isFork =
                prey.size() > 1 && poor.own().enemy().attackedStacks().size() < 2 && !good.isTakenBy(LineSearch.TURNS);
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
                && !enemy.isSheltered(type);
        return Optional.of(type)
                .filter(any -> huntsMore)
                .map(weakest -> Argument.merit(
                                new Heading(TzaarIdeas.HUNTED_TYPE, Leads.hunted(enemy, weakest)),
                                HUNTS,
                                good.hunting().then(good.prize().isPresent() ? good.takings() : Sentence.NONE))
                        .against(poor.hunting()));
    }

    private Optional<Argument> reaches() {
        int few = poor.targets().size();
        boolean reachesMore = few <= ENOUGH
                && good.targets().size() >= (few == 0 ? 1 : few + 2)
                && good.captures().size() > poor.captures().size();
        return reachesMore
                ? Optional.of(Argument.merit(
                                needsTargets(), REACHES, good.manyTargets().then(good.takings()))
                        .against(poor.fewTargets()))
                : Optional.empty();
    }

    private Optional<Argument> centres() {
        boolean isMoreCentral = ring(good) <= INNER
                && ring(poor) >= ring(good) + 2
                && good.stack().height() >= poor.stack().height()
                && good.targets().size() > poor.targets().size()
                && !good.isTakenBy(LineSearch.TURNS);
        Heading heading = new Heading(
                good.stack().height() >= Stacks.TALL ? TzaarIdeas.SHUT_IN_TOWER : TzaarIdeas.SECOND_STACK,
                Sentence.message("tzaar.lead.centre", own().name()));
        return isMoreCentral
                ? Optional.of(
                        Argument.merit(heading, CENTRES, good.manyTargets().then(good.takings()))
                                .against(poor.fewTargets().then(Sentence.message("tzaar.role.outside"))))
                : Optional.empty();
    }

    private static int ring(StackRole role) {
        return Points.ring(Points.index(role.point()));
    }

    private Optional<Argument> takes() {
        boolean takesMore = !good.point().equals(poor.point())
                && poor.captures().isEmpty()
                && poor.line().hasTurn(LineSearch.TURNS - 1);
        return good.prize()
                .filter(fall -> fall.point().equals(fall.victimAfter(0)))
                .map(fall -> fall.victimAfter(0))
                .filter(prey -> takesMore && own().at(prey).height() > 1)
                .map(prey -> Argument.merit(
                                new Heading(TzaarIdeas.WINNING_A_STACK, Leads.canBeWon(own().enemy(), prey, false)),
                                TAKES,
                                good.achievement())
                        .against(poor.placed().then(Sentence.message("tzaar.role.idle"))));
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
