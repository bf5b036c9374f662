package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.games.tzaar.rules.Slide;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The argument that the best reply builds a stack which the better turn rules out. It is told only for want of any other. */
record AllowedStack(Comparison comparison) {
    private static final double WEIGHT = 0.3;

    Stream<Argument> arguments() {
        if (comparison.worse().isIdle() || !comparison.bothHave(2)) {
            return Stream.empty();
        }
        return StackPaths.stacking(comparison.worse().turn(2))
                .filter(built -> !isBuiltAnyway(built))
                .flatMap(this::allowed)
                .stream();
    }

    /** Whether the reply to the better turn builds on that point, or makes the same stack as tall on another. */
    private boolean isBuiltAnyway(Slide built) {
        Line reply = comparison.better().turn(2);
        Cell origin = StackPaths.mainPart(comparison.worse().turn(2), built.to());
        return StackPaths.stacking(reply)
                .filter(other -> other.to().equals(built.to())
                        || (StackPaths.parts(reply, other.to()).contains(origin)
                                && StackPaths.heightAfter(other) >= StackPaths.heightAfter(built)))
                .isPresent();
    }

    private Optional<Argument> allowed(Slide built) {
        Stacks enemy = Stacks.of(comparison.worse().after(2), comparison.opponent());
        Phrase point = TzaarWords.point(built.to());
        int height = StackPaths.heightAfter(built);
        List<Cell> targets = enemy.targetsOf(built.to());
        Heading heading = new Heading(
                height > enemy.enemy().tallest() ? TzaarIdeas.HEIGHT_RACE : TzaarIdeas.SECOND_STACK,
                Sentence.message("tzaar.lead.wantsToBuild", enemy.name(), point));
        Claim claim = turn -> Sentence.message(
                "tzaar.prevention.allows",
                turn,
                Phrase.of(comparison.worse().turn(2)),
                height,
                point,
                TzaarWords.points(targets),
                targets.size());
        return Prevention.of(comparison, built.to())
                .map(remedy -> Argument.fault(heading, WEIGHT, claim)
                        .against(remedy)
                        .counting(enemy.side(), TzaarMeasures.STACKED, TzaarMeasures.STACK_CAPTURES));
    }
}
