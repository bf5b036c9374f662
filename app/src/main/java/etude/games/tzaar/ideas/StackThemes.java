package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.idea.Sentence;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** The themes about stacks and their heights. Each gives its lead, if a solution shows it. */
final class StackThemes {
    private StackThemes() {}

    /** Short of a win, the key takes an attacked stack out of reach. */
    static Optional<Sentence> stackInReach(Solution solution) {
        Stacks hero = solution.hero();
        return hero.attackedStacks().stream()
                .filter(point -> !solution.line().endsInWin()
                        && StackPaths.follow(solution.key(), point)
                                .filter(now -> !solution.heroAfterKey().isInReach(now))
                                .isPresent())
                .max(Comparator.comparingInt(point -> hero.at(point).height()))
                .map(point -> Leads.attacked(hero, point));
    }

    /** The key builds a stack that overtops every enemy's, or that next turn takes one that neither of its parts could have. */
    static Optional<Sentence> heightRace(Solution solution) {
        int rival = solution.heroAfterKey().enemy().tallest();
        return StackPaths.stacking(solution.key()).flatMap(grown -> {
            int before = Math.max(grown.stack().height(), grown.target().height());
            Optional<Sentence> prey = solution.nextCapturesFrom(grown.to()).stream()
                    .filter(capture -> capture.target().height() > before)
                    .map(capture -> StackPaths.origin(solution.line().firstTurns(2), capture.to()))
                    .findFirst()
                    .map(point -> solution.enemy().at(point).height() == 1
                            ? Leads.race(solution.hero())
                            : Leads.outgrown(solution.enemy(), point));
            boolean overtops =
                    rival >= Stacks.TALL && solution.hero().tallest() <= rival && StackPaths.heightAfter(grown) > rival;
            return prey.or(() -> overtops ? Optional.of(Leads.race(solution.hero())) : Optional.empty());
        });
    }

    /** The key hunts down a stack of the type that falls, with no need to grow, or takes one: in a win, one of the tallest. */
    static Optional<Sentence> winningAStack(Solution solution) {
        Stacks enemy = solution.enemy();
        Stream<Cell> others = enemy.where(stack -> stack.height() > 1).stream()
                .filter(point -> !solution.key().end().isOver() && StackPaths.isTaken(solution.key(), point))
                .filter(point -> !solution.line().endsInWin() || enemy.towers().contains(point));
        Stream<Cell> last = solution.fallenType().stream()
                .filter(type -> enemy.tallest(type) >= (enemy.count(type) == 1 ? 2 : Stacks.TALL))
                .filter(type -> enemy.tallest(type) <= solution.hero().tallest()
                        && !solution.key().end().isOver())
                .flatMap(type -> enemy.topped(type).stream())
                .filter(point -> enemy.at(point).height() > 1);
        return Stream.concat(last, others)
                .filter(tower -> StackPaths.isTaken(solution.line().firstTurns(3), tower))
                .findFirst()
                .map(tower -> Leads.canBeWon(enemy, tower, StackPaths.isTaken(solution.key(), tower)));
    }

    /** The key takes the last target from the enemy's tower, or brings out the hero's for a capture that matters. */
    static Optional<Sentence> shutInTower(Solution solution) {
        Stacks hero = solution.hero();
        Stacks enemy = solution.enemy();
        Stacks after = solution.heroAfterKey();
        Optional<Sentence> shutIn = enemy.tower()
                .filter(point -> !solution.key().end().isOver()
                        && enemy.tallest() > hero.tallest()
                        && !enemy.targetsOf(point).isEmpty()
                        && StackPaths.follow(solution.key(), point).isPresent()
                        && after.enemy().targetsOf(point).isEmpty())
                .map(point -> Leads.shutIn(enemy, point));
        Optional<Sentence> freed = hero.tower()
                .filter(point -> hero.targetsOf(point).size() <= 1)
                .filter(point -> StackPaths.follow(solution.key(), point)
                        .filter(now -> after.targetsOf(now).size()
                                        > hero.targetsOf(point).size()
                                && solution.nextCapturesFrom(now).stream().anyMatch(solution::matters))
                        .isPresent())
                .map(point -> Leads.shutIn(hero, point));
        return freed.or(() -> shutIn);
    }

    /** The key builds a stack beside the hero's tallest, which makes a capture that matters next turn. */
    static Optional<Sentence> secondStack(Solution solution) {
        return StackPaths.stacking(solution.key()).stream()
                .filter(built ->
                        StackPaths.heightAfter(built) <= solution.hero().tallest())
                .flatMap(built -> solution.nextCapturesFrom(built.to()).stream())
                .filter(solution::matters)
                .findFirst()
                .map(capture -> Leads.secondHunter(
                        solution.enemy(), StackPaths.origin(solution.line().firstTurns(2), capture.to())));
    }
}
