package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Side;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Finding;
import etude.idea.Sentence;
import etude.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A tower is worth what it can reach. One with no target is shut in, since a stack moves only onto another. */
final class ShutInTower extends TzaarIdea {
    /** With no more targets than this, a tower is nearly shut in. */
    private static final int FEW = 2;

    private static final double PER_TARGET = 1.1;
    private static final double MOST = 4.4;

    ShutInTower() {
        super("shut-in-tower", Messages.get("tzaar.shutInTower"), Messages.get("tzaar.shutInTower.advice"));
    }

    @Override
    Stream<Finding> counted(Comparison comparison) {
        return Stream.of(
                        own(comparison),
                        enemys(comparison),
                        NewStacks.in(comparison)
                                .filter(NewStacks::betterIsTower)
                                .flatMap(NewStacks::fewerTargets))
                .flatMap(Optional::stream);
    }

    private static Optional<Cell> tower(Stacks stacks) {
        return stacks.tallest() >= Stacks.TALL && stacks.towers().size() == 1
                ? Optional.of(stacks.towers().get(0))
                : Optional.empty();
    }

    /** Where the one tower of the board on show stands after so many turns, if it still is the one. */
    private static Optional<Cell> towerAfter(ComparedLine line, int turns, Side side) {
        return tower(Stacks.of(line.after(0), side))
                .flatMap(start -> StackPaths.followCovered(line.stretch(1, turns), start))
                .filter(point -> tower(Stacks.of(line.after(turns), side)).equals(Optional.of(point)));
    }

    private static double weight(int gain, int fewer) {
        return Math.min(MOST, PER_TARGET * (gain + (fewer == 0 ? 1 : 0)));
    }

    /** The turns leave the mover's tower on different points. */
    private static Optional<Finding> own(Comparison comparison) {
        Side mover = comparison.mover();
        ComparedLine worse = comparison.worse();
        ComparedLine better = comparison.better();
        Optional<Cell> stuck = towerAfter(worse, 1, mover);
        Optional<Cell> free = towerAfter(better, 1, mover);
        int few = TzaarMeasures.TARGETS.of(worse.after(1), mover);
        int gain = comparison.gain(TzaarMeasures.TARGETS, mover, 1);
        if (worse.isIdle()
                || stuck.isEmpty()
                || free.isEmpty()
                || stuck.equals(free)
                || gain < Math.max(1, Math.min(FEW, few))
                || few > 2 * FEW) {
            return Optional.empty();
        }
        Stacks own = Stacks.of(comparison.position(), mover);
        Cell start = own.towers().get(0);
        Sentence tower = TzaarWords.stackOn(own.position(), start);
        Sentence ofBetter = own.targetsOf(start).size() <= FEW
                ? cramped(own, start)
                : Sentence.message("tzaar.shutInTower.needsTargets", tower);
        Sentence ofWorse = stuck.get().equals(start)
                ? ofBetter
                : Sentence.message("tzaar.shutInTower.strays", worse.name(), tower);
        Function<ComparedLine, Sentence> telling = line -> Sentence.message(
                "tzaar.shutInTower.targets",
                line.name(),
                TzaarWords.point((line.equals(worse) ? stuck : free).get()),
                TzaarWords.targets(Stacks.of(line.after(1), mover), (line.equals(worse) ? stuck : free).get()),
                (line.equals(worse) ? stuck : free).get().equals(start) ? 0 : 1);
        return Optional.of(new Finding(
                few > FEW ? SLIGHT : weight(gain, few),
                ofWorse,
                ofBetter,
                comparison.evidence(TzaarMeasures.TARGETS, mover, 1, telling)));
    }

    /** The reply takes the enemy's tower out by a capture that the better turn would have denied it. */
    private static Optional<Finding> enemys(Comparison comparison) {
        Side rival = comparison.opponent();
        ComparedLine worse = comparison.worse();
        ComparedLine better = comparison.better();
        Stacks enemy = Stacks.of(comparison.position(), rival);
        if (!comparison.bothHave(2)
                || towerAfter(worse, 2, rival).isEmpty()
                || towerAfter(better, 2, rival).isEmpty()) {
            return Optional.empty();
        }
        Cell start = enemy.towers().get(0);
        List<Cell> left = Stacks.of(better.after(1), rival).targetsOf(start);
        int gain = comparison.gain(TzaarMeasures.TARGETS, rival, 2);
        return Capture.allIn(worse.turn(2))
                .filter(exit -> exit.slide().from().equals(start)
                        && !left.contains(exit.slide().to()))
                .filter(exit ->
                        gain > 0 && left.size() <= FEW && enemy.targetsOf(start).size() <= FEW + 1)
                .findFirst()
                .map(exit -> new Finding(
                        weight(gain + FEW - left.size(), left.size()),
                        cramped(enemy, start),
                        cramped(enemy, start),
                        comparison.evidence(
                                TzaarMeasures.TARGETS,
                                rival,
                                2,
                                Sentence.message(
                                        "tzaar.shutInTower.freed",
                                        worse.name(),
                                        exit.moves(),
                                        TzaarWords.aStack(exit.target()),
                                        TzaarWords.targets(
                                                Stacks.of(worse.after(2), rival),
                                                towerAfter(worse, 2, rival).orElseThrow())),
                                Sentence.message(
                                        "tzaar.shutInTower.keptIn",
                                        better.name(),
                                        TzaarWords.point(exit.slide().to()),
                                        TzaarWords.targets(Stacks.of(better.after(1), rival), start)))));
    }

    /** The key takes the last target from the enemy's tower, or brings out the hero's for a capture that matters. */
    @Override
    Optional<Sentence> shownIn(Solution solution) {
        Stacks hero = solution.hero();
        Stacks enemy = solution.enemy();
        Stacks after = solution.heroAfterKey();
        Optional<Sentence> shutIn = tower(enemy)
                .filter(point -> !solution.key().end().isOver()
                        && enemy.tallest() > hero.tallest()
                        && !enemy.targetsOf(point).isEmpty()
                        && StackPaths.follow(solution.key(), point).isPresent()
                        && after.enemy().targetsOf(point).isEmpty())
                .map(point -> cramped(enemy, point));
        Optional<Sentence> freed = tower(hero)
                .filter(point -> hero.targetsOf(point).size() < FEW)
                .filter(point -> StackPaths.follow(solution.key(), point)
                        .filter(now -> after.targetsOf(now).size()
                                        > hero.targetsOf(point).size()
                                && solution.nextCapturesFrom(now).stream().anyMatch(solution::matters))
                        .isPresent())
                .map(point -> cramped(hero, point));
        return freed.or(() -> shutIn);
    }

    private static Sentence cramped(Stacks stacks, Cell tower) {
        List<Cell> targets = stacks.targetsOf(tower);
        Sentence name = TzaarWords.stackOn(stacks.position(), tower);
        return targets.isEmpty()
                ? Sentence.message("tzaar.shutInTower.noTarget", name)
                : Sentence.message("tzaar.shutInTower.fewTargets", name, TzaarWords.points(targets));
    }
}
