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
import java.util.Optional;
import java.util.stream.Stream;

/** The second action is better spent on another stack than on a plentiful piece, or on a tower that is tall enough. */
final class SecondStack extends TzaarIdea {
    private static final double FOR_A_CAPTURE = 3;
    private static final double FOR_ANOTHER_STACKING = 1.6;

    /** With so many of a type left, the enemy does not miss one. */
    private static final int PLENTY = 5;

    /** With so many targets, a stack is in play. */
    private static final int ACTIVE = 3;

    SecondStack() {
        super("second-stack", Messages.get("tzaar.secondStack"), Messages.get("tzaar.secondStack.advice"));
    }

    @Override
    Stream<Finding> counted(Comparison comparison) {
        Stacks own = Stacks.of(comparison.position(), comparison.mover());
        return StackPaths.stacking(comparison.better().turn(1))
                .filter(built -> !comparison.worse().isIdle()
                        && StackPaths.heightAfter(built) <= own.tallest()
                        && !StackPaths.isTaken(comparison.better().stretch(2, 2), built.to())
                        && comparison.gain(TzaarMeasures.TALLEST, own.side(), 1) <= 0)
                .flatMap(
                        built -> StackPaths.stacking(comparison.worse().turn(1)).isEmpty()
                                ? insteadOfNone(comparison, built)
                                : insteadOfAnother(comparison, built).or(() -> outOfPlay(comparison, built)))
                .stream();
    }

    private static Optional<Finding> insteadOfNone(Comparison comparison, Slide built) {
        if (comparison.gain(TzaarMeasures.STACKED, comparison.mover(), 1) <= 0) {
            return Optional.empty();
        }
        ComparedLine worse = comparison.worse();
        Stacks left = Stacks.of(worse.after(1), comparison.mover());
        Side rival = comparison.opponent();
        Measure captures = TzaarMeasures.CAPTURES;
        ComparedLine better = comparison.better();
        Evidence evidence = comparison.gain(captures, rival, 1) > 1
                ? comparison.evidence(
                        captures,
                        rival,
                        1,
                        Sentence.message(
                                "tzaar.secondStack.noneExposed",
                                worse.name(),
                                left.name(),
                                TzaarWords.heights(left),
                                comparison.name(rival),
                                TzaarWords.captures(captures.of(worse.after(1), rival))),
                        Sentence.message(
                                "tzaar.secondStack.builtSafe",
                                better.name(),
                                StackPaths.heightAfter(built),
                                TzaarWords.point(built.to()),
                                comparison.name(rival),
                                TzaarWords.captures(captures.of(better.after(1), rival))))
                : comparison.evidence(
                        TzaarMeasures.STACKED,
                        left.side(),
                        1,
                        Sentence.message("tzaar.secondStack.none", worse.name(), left.name(), TzaarWords.heights(left)),
                        told(better, built));
        return Optional.of(new Finding(
                FOR_A_CAPTURE, waste(comparison), needed(Stacks.of(comparison.position(), left.side())), evidence));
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

    private static Optional<Finding> insteadOfAnother(Comparison comparison, Slide built) {
        Side mover = comparison.mover();
        Measure second = TzaarMeasures.SECOND_TALLEST;
        if (comparison.gain(second, mover, 1) <= 0) {
            return Optional.empty();
        }
        ComparedLine worse = comparison.worse();
        Sentence lead = comparison.gain(TzaarMeasures.TALLEST, mover, 1) < 0
                ? Sentence.message("tzaar.secondStack.allOnOne", worse.name())
                : Sentence.message("tzaar.secondStack.scattered", worse.name());
        Sentence ofWorse = Sentence.message(
                "tzaar.secondStack.low",
                worse.name(),
                comparison.name(mover),
                second.of(worse.after(1), mover),
                comparison.name(mover.opponent()),
                TzaarWords.heights(Stacks.of(worse.after(1), mover.opponent())));
        return Optional.of(new Finding(
                FOR_ANOTHER_STACKING,
                lead,
                needed(Stacks.of(comparison.position(), mover)),
                comparison.evidence(second, mover, 1, ofWorse, told(comparison.better(), built))));
    }

    /** Both turns build a stack, but the worse one's has next to nothing to take. */
    private static Optional<Finding> outOfPlay(Comparison comparison, Slide built) {
        Side mover = comparison.mover();
        ComparedLine worse = comparison.worse();
        int targets = Stacks.of(comparison.better().after(1), mover)
                .targetsOf(built.to())
                .size();
        Stacks own = Stacks.of(comparison.position(), mover);
        return StackPaths.stacking(worse.turn(1))
                .filter(idle ->
                        Stacks.of(worse.after(1), mover).targetsOf(idle.to()).size() < Math.min(targets, ACTIVE)
                                && comparison.gain(TzaarMeasures.CAPTURES, mover, 1) > 0)
                .map(idle -> new Finding(
                        SLIGHT,
                        Sentence.message("tzaar.secondStack.outOfPlay", worse.name()),
                        needed(own),
                        comparison.evidence(
                                TzaarMeasures.CAPTURES,
                                mover,
                                1,
                                line -> told(line, line.equals(worse) ? idle : built)
                                        .then(Sentence.message(
                                                "tzaar.secondStack.captures",
                                                own.name(),
                                                TzaarWords.captures(
                                                        TzaarMeasures.CAPTURES.of(line.after(1), mover)))))));
    }

    private static Sentence told(ComparedLine line, Slide built) {
        Stacks after = Stacks.of(line.after(1), built.mover());
        return Sentence.message(
                "tzaar.secondStack.built",
                line.name(),
                StackPaths.heightAfter(built),
                TzaarWords.point(built.to()),
                TzaarWords.targets(after.targetsOf(built.to()).size()));
    }

    /** The key builds a stack beside the hero's tallest, which makes a capture that matters next turn. */
    @Override
    Optional<Sentence> shownIn(Solution solution) {
        return StackPaths.stacking(solution.key())
                .filter(built -> StackPaths.heightAfter(built)
                                <= solution.hero().tallest()
                        && solution.nextCapturesFrom(built.to()).stream().anyMatch(solution::matters))
                .map(built -> needed(solution.hero()));
    }

    private static Sentence needed(Stacks own) {
        return Sentence.message(
                "tzaar.secondStack.needed",
                TzaarWords.stackOn(own.position(), own.towers().get(0)));
    }
}
