package etude.games.tzaar.ideas;

import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Sentence;
import java.util.Optional;
import java.util.stream.Stream;

/** The stacks that the two turns build, where both build one. */
record NewStacks(Comparison comparison, Slide worse, Slide better) {
    /** With so many targets, a stack is in play. */
    private static final int ACTIVE = 4;

    static Optional<NewStacks> in(Comparison comparison) {
        return StackPaths.stacking(comparison.worse().turn(1))
                .flatMap(worse -> StackPaths.stacking(comparison.better().turn(1))
                        .map(better -> new NewStacks(comparison, worse, better)));
    }

    /** What a line's first turn builds, and what that attacks. */
    static Sentence told(ComparedLine line, Slide built) {
        return Sentence.message(
                "tzaar.newStack.built",
                line.name(),
                StackPaths.heightAfter(built),
                TzaarWords.point(built.to()),
                TzaarWords.targets(Stacks.of(line.after(1), built.mover()), built.to()));
    }

    boolean betterIsTower() {
        return StackPaths.heightAfter(better)
                > Stacks.of(comparison.position(), comparison.mover()).tallest();
    }

    /** The worse turn's stack has less to take, and the better one's survives the reply. */
    Optional<Finding> fewerTargets() {
        ComparedLine good = comparison.better();
        if (targets(comparison.worse(), worse) >= Math.min(targets(good, better), ACTIVE)
                || StackPaths.isTaken(good.stretch(2, 2), better.to())) {
            return Optional.empty();
        }
        Sentence lead = Sentence.message("tzaar.newStack.lead");
        return Stream.of(TzaarMeasures.CAPTURES, TzaarMeasures.STACK_CAPTURES)
                .filter(measure -> comparison.gain(measure, comparison.mover(), 1) > 0)
                .findFirst()
                .map(measure -> comparison.evidence(
                        measure, comparison.mover(), 1, line -> told(line, line.equals(good) ? better : worse)))
                .map(evidence -> new Finding(TzaarIdea.SLIGHT, lead, lead, evidence));
    }

    private static int targets(ComparedLine line, Slide built) {
        return Stacks.of(line.after(1), built.mover()).targetsOf(built.to()).size();
    }
}
