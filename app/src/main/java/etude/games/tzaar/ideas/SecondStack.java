package etude.games.tzaar.ideas;

import etude.game.Move;
import etude.game.Side;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Evidence;
import etude.idea.Finding;
import etude.idea.Measure;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The second action is better spent on another stack than on a plentiful piece, or on a tower that is tall enough. */
final class SecondStack extends TzaarIdea {
    private static final double FOR_A_CAPTURE = 3;
    private static final double FOR_ANOTHER_STACKING = 1.6;

    /** With so many of a type left, the enemy does not miss one. */
    private static final int PLENTY = 5;

    SecondStack() {
        super("second-stack", Messages.get("tzaar.secondStack"), Messages.get("tzaar.secondStack.advice"));
    }

    @Override
    Stream<Finding> counted(Comparison comparison) {
        Stacks own = Stacks.of(comparison.position(), comparison.mover());
        Optional<Finding> building = StackPaths.stacking(comparison.better().turn(1))
                .filter(built -> !comparison.worse().isIdle()
                        && StackPaths.heightAfter(built) <= own.tallest()
                        && !StackPaths.isTaken(comparison.better().stretch(2, 2), built.to())
                        && comparison.gain(TzaarMeasures.TALLEST, own.side(), 1) <= 0)
                .flatMap(
                        built -> StackPaths.stacking(comparison.worse().turn(1)).isEmpty()
                                ? insteadOfNone(comparison, built)
                                : outgrowing(comparison, built))
                .or(() -> NewStacks.in(comparison)
                        .filter(stacks -> !stacks.betterIsTower())
                        .flatMap(NewStacks::fewerTargets));
        return Stream.concat(
                building.stream(), MissedAttack.findings(comparison, MissedAttack.Kind.BY_ANOTHER_NEW_STACK));
    }

    private static Optional<Finding> insteadOfNone(Comparison comparison, Slide built) {
        Side mover = comparison.mover();
        if (comparison.gain(TzaarMeasures.STACKED, mover, 1) <= 0) {
            return Optional.empty();
        }
        Side rival = comparison.opponent();
        Sentence lead = Sentence.message("tzaar.secondStack.needed", comparison.name(mover));
        Sentence ofWorse = waste(comparison).then(unstackedLoss(comparison.worse(), built));
        Sentence ofBetter = NewStacks.told(comparison.better(), built);
        Evidence evidence = comparison.gain(TzaarMeasures.CAPTURES, rival, 1) > 0
                ? comparison.evidence(TzaarMeasures.CAPTURES, rival, 1, ofWorse, ofBetter)
                : comparison.evidence(TzaarMeasures.STACKED, mover, 1, ofWorse, ofBetter);
        return Optional.of(new Finding(FOR_A_CAPTURE, lead, lead, evidence));
    }

    /** What the reply takes of the two pieces that the better turn stacks, if anything. */
    private static Sentence unstackedLoss(ComparedLine worse, Slide built) {
        return Capture.allIn(worse.stretch(2, 2))
                .filter(capture -> List.of(built.from(), built.to())
                        .contains(capture.slide().to()))
                .findFirst()
                .map(capture -> Sentence.message(
                        "tzaar.secondStack.lost", capture.moves(), TzaarWords.aStack(capture.target())))
                .orElse(Sentence.NONE);
    }

    /** Why the worse turn's second capture, or its pass, gains little. */
    private static Sentence waste(Comparison comparison) {
        ComparedLine worse = comparison.worse();
        if (worse.turn(1).moves().stream().anyMatch(Move::isPass)) {
            return Sentence.message("tzaar.secondStack.passes", worse.name());
        }
        Stacks enemy = Stacks.of(worse.after(1), comparison.opponent());
        return Capture.allIn(worse.turn(1))
                .filter(capture -> !capture.takesStack()
                        && !StackPaths.isTaken(
                                comparison.better().turn(1), capture.slide().to()))
                .map(Capture::type)
                .filter(type -> enemy.count(type) >= PLENTY || enemy.isSheltered(type))
                .findFirst()
                .map(type -> enemy.count(type) >= PLENTY
                        ? Sentence.message(
                                "tzaar.secondStack.plentiful", worse.name(), enemy.name(), TzaarWords.tops(enemy, type))
                        : Sentence.message(
                                "tzaar.secondStack.sheltered",
                                worse.name(),
                                enemy.name(),
                                type.index(),
                                enemy.tallest(type)))
                .orElseGet(() -> Sentence.message("tzaar.secondStack.capturesAgain", worse.name()));
    }

    /** Only the better turn's second stack passes, or catches up with, one of the enemy's. */
    private static Optional<Finding> outgrowing(Comparison comparison, Slide built) {
        Side mover = comparison.mover();
        ComparedLine worse = comparison.worse();
        ComparedLine better = comparison.better();
        Measure second = TzaarMeasures.SECOND_TALLEST;
        int low = Math.max(second.of(comparison.position(), mover), second.of(worse.after(1), mover));
        int high = StackPaths.heightAfter(built);
        if (high <= low || comparison.gain(second, mover, 1) <= 0) {
            return Optional.empty();
        }
        Stacks enemy = Stacks.of(better.after(1), mover.opponent());
        return enemy.where(stack -> stack.height() >= Math.max(2, low) && stack.height() <= high).stream()
                .filter(point -> !StackPaths.isTaken(worse.turn(1), point))
                .max(Comparator.comparingInt(point -> enemy.at(point).height()))
                .map(rival -> {
                    Sentence lead = Sentence.message(
                            "tzaar.secondStack.matched",
                            TzaarWords.stackOn(comparison.position(), rival),
                            comparison.name(mover));
                    Sentence ofWorse = Sentence.message(
                            "tzaar.secondStack.low",
                            worse.name(),
                            second.of(worse.after(1), mover),
                            comparison.gain(TzaarMeasures.TALLEST, mover, 1) < 0 ? 1 : 0);
                    Sentence ofBetter = NewStacks.told(better, built)
                            .then(Sentence.message(
                                    "tzaar.secondStack.outgrows",
                                    TzaarWords.point(rival),
                                    high - enemy.at(rival).height()));
                    return new Finding(
                            high > enemy.at(rival).height() ? FOR_ANOTHER_STACKING : SLIGHT,
                            lead,
                            lead,
                            comparison.evidence(second, mover, 1, ofWorse, ofBetter));
                });
    }

    /** The key builds a stack beside the hero's tallest, which makes a capture that matters next turn. */
    @Override
    Optional<Sentence> shownIn(Solution solution) {
        return StackPaths.stacking(solution.key()).stream()
                .filter(built ->
                        StackPaths.heightAfter(built) <= solution.hero().tallest())
                .flatMap(built -> solution.nextCapturesFrom(built.to()).stream())
                .filter(solution::matters)
                .findFirst()
                .map(capture -> Sentence.message(
                        "tzaar.secondStack.prey",
                        TzaarWords.stackOn(
                                solution.start(),
                                StackPaths.origin(solution.line().firstTurns(2), capture.to()))));
    }
}
