package etude.games.tzaar.ideas;

import static etude.games.tzaar.ideas.OwnTower.FEW_TARGETS;
import static etude.games.tzaar.ideas.OwnTower.MOST;
import static etude.games.tzaar.ideas.OwnTower.PER_TARGET;
import static etude.games.tzaar.ideas.OwnTower.targetsAfter;

import etude.analysis.values.LineSearch;
import etude.game.Cell;
import etude.game.Line;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The argument that the worse turn lets out an enemy tower that is nearly shut in. */
final class EnemyTower {
    /** The most that it weighs if the better turn leaves the way out open, and only gives the tower no time for it. */
    private static final double KEPT_BUSY = 2;

    private final Ledger ledger;
    private final Comparison comparison;
    private final ComparedLine worse;
    private final ComparedLine better;
    private final Stacks own;

    EnemyTower(Ledger ledger) {
        this.ledger = ledger;
        comparison = ledger.comparison();
        worse = comparison.worse();
        better = comparison.better();
        own = Stacks.of(comparison.position(), comparison.mover());
    }

    Stream<Argument> arguments() {
        return own.enemy().tower().flatMap(this::letOut).stream();
    }

    private static int captures(ComparedLine line, Cell stack) {
        return StackPaths.captures(line.stretch(1, LineSearch.TURNS), stack).size();
    }

    /** Where the enemy's tower takes a stack in reply to the better turn too, what that leaves it. */
    private Sentence strandedAgain(Cell tower) {
        Stacks enemy = Stacks.of(better.after(2), own.enemy().side());
        return ledger.losses(better, own.side()).stream()
                .filter(fall -> fall.number() == 2
                        && fall.capture().takesStack()
                        && fall.takerParts().contains(tower)
                        && !ledger.isOnlyHere(fall))
                .findFirst()
                .flatMap(fall -> StackPaths.followCovered(better.stretch(1, 2), tower)
                        .map(point -> Sentence.message(
                                "tzaar.tower.after",
                                Phrase.of(better.turn(2)),
                                fall.victim(),
                                TzaarWords.targets(enemy.targetsOf(point)))))
                .orElse(Sentence.NONE);
    }

    /** The whole turn, if the tower moves on after its capture. */
    private static Phrase movesOf(Capture exit) {
        return Slide.allIn(exit.turn()).stream()
                        .anyMatch(slide -> slide.from().equals(exit.slide().to()))
                ? Phrase.of(exit.turn())
                : exit.moves();
    }

    /** The reply takes the enemy's tower out by a capture that the better turn denies it, or leaves no time for. */
    private Optional<Argument> letOut(Cell tower) {
        Stacks enemy = own.enemy();
        Optional<List<Cell>> kept = targetsAfter(better, 1, tower, enemy.side());
        Optional<List<Cell>> freed = targetsAfter(worse, 2, tower, enemy.side());
        int gain = comparison.gain(TzaarMeasures.TARGETS, enemy.side(), 2);
        if (kept.isEmpty()
                || freed.isEmpty()
                || gain <= 0
                || (StackPaths.captures(better.whole(), tower).size()
                                >= Math.max(
                                        2,
                                        StackPaths.captures(worse.whole(), tower)
                                                .size())
                        && strandedAgain(tower).equals(Sentence.NONE))
                || kept.get().size() > FEW_TARGETS
                || enemy.targetsOf(tower).size() > FEW_TARGETS + 1
                || targetsAfter(better, 2, tower, enemy.side())
                        .filter(targets -> targets.size() > FEW_TARGETS)
                        .isPresent()) {
            return Optional.empty();
        }
        double weight =
                Math.min(MOST, PER_TARGET * (gain + FEW_TARGETS + 1 - kept.get().size()));
        return ledger.losses(worse, own.side()).stream()
                .filter(fall ->
                        fall.number() == 2 && fall.capture().slide().from().equals(tower))
                .filter(fall -> !fall.capture().takesStack() || !ledger.isOnlyHere(fall))
                .findFirst()
                .flatMap(exit -> (kept.get().contains(exit.point())
                                ? keptBusy(tower)
                                : Optional.of(keptIn(tower, exit, kept.get())).filter(any -> isDenied(tower, exit)))
                        .map(remedy -> Argument.fault(
                                        new Heading(TzaarIdeas.SHUT_IN_TOWER, Leads.shutIn(enemy, tower)),
                                        kept.get().contains(exit.point()) ? Math.min(KEPT_BUSY, weight) : weight,
                                        turn -> Sentence.message(
                                                "tzaar.tower.freed",
                                                turn,
                                                movesOf(exit.capture()),
                                                TzaarWords.aStack(exit.capture().target()),
                                                TzaarWords.targets(freed.get())))
                                .telling(exit)
                                .against(remedy)
                                .counting(enemy.side(), TzaarMeasures.TARGETS)));
    }

    /** Whether the tower can get to that point neither by the same reply, nor by the one that the better line has. */
    private boolean isDenied(Cell tower, Fall exit) {
        return comparison.betterThen(worse.turn(2).moves()).isEmpty()
                && !StackPaths.goesTo(better.stretch(2, 2), tower, exit.point())
                && (captures(better, tower) < captures(worse, tower) - 1
                        || !strandedAgain(tower).equals(Sentence.NONE)
                        || captures(better, tower) == 0);
    }

    private Claim keptIn(Cell tower, Fall exit, List<Cell> targets) {
        return turn -> Sentence.message(
                        "tzaar.tower.keptIn", turn, TzaarWords.point(exit.point()), TzaarWords.targets(targets))
                .then(strandedAgain(tower));
    }

    /** The tower stays where it is, since the reply must see to a stack, or one of a weak type, that the better turn attacks. */
    private Optional<Claim> keptBusy(Cell tower) {
        Stacks enemy = Stacks.of(better.after(1), own.enemy().side());
        Stacks otherwise = Stacks.of(worse.after(1), enemy.side());
        Line reply = better.stretch(2, 2);
        return Slide.allIn(reply).stream()
                .filter(any -> StackPaths.slides(better.stretch(1, LineSearch.TURNS), tower)
                                .isEmpty()
                        && ledger.stacksLost(worse, own.side(), 4).isEmpty())
                .map(Slide::from)
                .filter(point -> enemy.holds(point)
                        && (enemy.at(point).height() > 1 || enemy.isWeak(PieceType.of(enemy.at(point)))))
                .flatMap(point -> enemy.attackersOf(point).stream()
                        .filter(hunter ->
                                enemy.at(hunter).height() > enemy.at(point).height())
                        .filter(hunter -> !otherwise.holds(point)
                                || !otherwise.attackersOf(point).contains(hunter)
                                || otherwise.at(hunter).height()
                                        < enemy.at(hunter).height())
                        .map(hunter -> new StackRole(ledger, better, hunter)
                                .attacking(List.of(point))
                                .then(Sentence.message("tzaar.tower.keptBusy", enemy.name(), Phrase.of(reply)))))
                .findFirst();
    }
}
