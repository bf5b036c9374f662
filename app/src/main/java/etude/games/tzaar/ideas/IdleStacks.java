package etude.games.tzaar.ideas;

import etude.analysis.values.LineSearch;
import etude.game.Cell;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The argument that a tall stack takes nothing in the worse line, while the better turn brings it into play. */
record IdleStacks(Comparison comparison) {
    /** The later turns of a line have their part in it, so a sharper reason comes first. */
    private static final double WEIGHT = 1.8;

    private static final int LEAST_CAPTURES = 2;

    Stream<Argument> arguments() {
        Stacks own = Stacks.of(comparison.position(), comparison.mover());
        return own.where(stack -> stack.height() >= Stacks.TALL).stream()
                .filter(point -> !comparison.worse().isIdle() && comparison.bothHave(LineSearch.TURNS))
                .filter(this::staysIdle)
                .flatMap(point -> broughtIntoPlay(own, point).stream());
    }

    private boolean staysIdle(Cell point) {
        ComparedLine worse = comparison.worse();
        return StackPaths.follow(worse.turn(1), point).isPresent()
                && StackPaths.slides(worse.stretch(1, 3), point).isEmpty()
                && StackPaths.captures(worse.whole(), point).isEmpty();
    }

    private Optional<Argument> broughtIntoPlay(Stacks own, Cell point) {
        ComparedLine better = comparison.better();
        List<Slide> captures = StackPaths.captures(better.whole(), point);
        if (captures.size() < LEAST_CAPTURES
                || StackPaths.slides(better.turn(1), point).isEmpty()
                || StackPaths.followCovered(better.whole(), point).isEmpty()) {
            return Optional.empty();
        }
        Sentence moves = Sentence.listing(
                captures.stream().limit(3).map(TzaarWords::move).toList());
        return Optional.of(Argument.fault(
                        new Heading(TzaarIdeas.SHUT_IN_TOWER, Sentence.message("tzaar.lead.idle", own.stackOn(point))),
                        WEIGHT,
                        turn -> Sentence.message("tzaar.tower.idle", turn))
                .against(turn -> Sentence.message("tzaar.tower.inPlay", turn, moves))
                .counting(own.side(), TzaarMeasures.TARGETS, TzaarMeasures.STACK_CAPTURES));
    }
}
