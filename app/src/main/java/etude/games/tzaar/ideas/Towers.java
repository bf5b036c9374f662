package etude.games.tzaar.ideas;

import etude.analysis.values.LineSearch;
import etude.game.Cell;
import etude.game.Line;
import etude.game.Side;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The arguments about what a tower can reach. One with no target is shut in, since a stack moves only onto another. */
final class Towers {
    /** With no more targets than this, a stack is nearly shut in. */
    static final int FEW_TARGETS = 2;

    private static final double PER_TARGET = 1;
    private static final double STRANDED = 2;
    private static final double UNBLOCKED = 2.6;
    private static final double MOST = 4.4;

    private final Ledger ledger;
    private final Comparison comparison;
    private final ComparedLine worse;
    private final ComparedLine better;
    private final Stacks own;

    Towers(Ledger ledger) {
        this.ledger = ledger;
        comparison = ledger.comparison();
        worse = comparison.worse();
        better = comparison.better();
        own = Stacks.of(comparison.position(), comparison.mover());
    }

    Stream<Argument> arguments() {
        return Stream.of(
                        own.tower()
                                .filter(any -> !worse.isIdle())
                                .flatMap(tower -> ownShutIn(tower)
                                        .or(() -> wayOutLost(tower))
                                        .or(() -> ownBlocked(tower))),
                        own.enemy().tower().flatMap(this::enemysLetOut))
                .flatMap(Optional::stream);
    }

    /** What a stack of the board on show attacks after so many turns; empty if it is gone by then. */
    private static Optional<List<Cell>> targetsAfter(ComparedLine line, int turns, Cell start, Side side) {
        return StackPaths.followCovered(line.stretch(1, turns), start)
                .map(point -> Stacks.of(line.after(turns), side).targetsOf(point));
    }

    /** The first of the enemy's turns after which the tower attacks nothing, in the worse line only. */
    private Optional<Integer> strandedAfter(Cell tower) {
        Optional<Cell> placed = StackPaths.followCovered(worse.turn(1), tower);
        return Stream.of(2, 4, 6, 8)
                .filter(worse::hasTurn)
                .filter(turns ->
                        StackPaths.followCovered(worse.stretch(1, turns), tower).equals(placed))
                .filter(turns -> targetsAfter(worse, turns, tower, own.side())
                        .filter(List::isEmpty)
                        .isPresent())
                .filter(turns -> targetsAfter(better, turns, tower, own.side())
                        .filter(targets -> !targets.isEmpty())
                        .isPresent())
                .findFirst();
    }

    private Optional<Argument> ownShutIn(Cell tower) {
        StackRole stuck = new StackRole(
                ledger, worse, StackPaths.followCovered(worse.turn(1), tower).orElseThrow());
        StackRole free = new StackRole(
                ledger, better, StackPaths.followCovered(better.turn(1), tower).orElseThrow());
        List<Cell> few = stuck.targets();
        int gain = (free.isBuilt() ? free.newTargets() : free.targets()).size() - few.size();
        Optional<Integer> stranded =
                strandedAfter(tower).filter(any -> stuck.allCaptures().isEmpty());
        if (stuck.point().equals(free.point())
                || ledger.isOnlyPutOff(stuck.point())
                || goesNext(better, free.point(), stuck.point())
                || goesNext(worse, stuck.point(), free.point())
                || free.targets().size() < few.size()
                || (gain <= 0
                        && (free.targets().isEmpty()
                                || stranded.filter(turns -> turns <= 4).isEmpty()))
                || few.size() > FEW_TARGETS + (stranded.equals(Optional.of(2)) ? 2 : 0)
                || free.isTakenBy(LineSearch.TURNS)
                || stuck.allCaptures().size() >= Math.max(2, free.allCaptures().size())
                || (free.allCaptures().size() <= stuck.allCaptures().size()
                        && (gain < 2 || free.point().equals(tower)))
                || (stranded.isEmpty() && (free.score() <= stuck.score() || gain < few.size()))) {
            return Optional.empty();
        }
        Claim brief = stuck.fewTargets();
        boolean isShutIn = own.targetsOf(tower).size() <= FEW_TARGETS;
        Claim claim = isShutIn && stuck.point().equals(tower)
                ? turn -> Sentence.message("tzaar.tower.staysShutIn", turn)
                : brief;
        Sentence end = stranded.filter(any -> !few.isEmpty())
                .map(turns -> Sentence.message(
                        "tzaar.tower.stranded",
                        Phrase.of(worse.turn(turns)),
                        TzaarWords.point(StackPaths.followCovered(worse.stretch(1, turns), tower)
                                .orElseThrow())))
                .orElse(Sentence.NONE);
        Sentence lead =
                isShutIn ? Leads.shutIn(own, tower) : Sentence.message("tzaar.lead.needsTargets", own.stackOn(tower));
        double weight = Math.min(MOST, PER_TARGET * Math.max(0, gain) + (stranded.isPresent() ? STRANDED : 0));
        return Optional.of(Argument.fault(new Heading(TzaarIdeas.SHUT_IN_TOWER, lead), weight, claim.then(end))
                .against(turn -> Sentence.message(
                                "tzaar.tower.free",
                                turn,
                                free.point().equals(tower) ? 0 : 1,
                                TzaarWords.point(free.point()),
                                TzaarWords.points(free.targets()))
                        .then(free.takings()))
                .counting(own.side(), TzaarMeasures.TARGETS));
    }

    private static boolean goesNext(ComparedLine line, Cell from, Cell to) {
        return StackPaths.slides(line.stretch(3, 3), from).stream()
                .anyMatch(slide -> slide.to().equals(to));
    }

    /** The tower attacks nothing, and only the better turn moves a piece out of its way. */
    private Optional<Argument> ownBlocked(Cell tower) {
        if (!own.targetsOf(tower).isEmpty()
                || targetsAfter(worse, 1, tower, own.side())
                        .filter(List::isEmpty)
                        .isEmpty()) {
            return Optional.empty();
        }
        return Capture.allIn(better.stretch(3, 3))
                .filter(exit -> exit.slide().from().equals(tower))
                .flatMap(exit -> Slide.allIn(better.turn(1)).stream()
                        .filter(opener -> opener.clears(tower, exit.slide().to()))
                        .map(opener -> Argument.fault(
                                        new Heading(TzaarIdeas.SHUT_IN_TOWER, Leads.shutIn(own, tower)),
                                        UNBLOCKED,
                                        turn -> Sentence.message("tzaar.tower.staysShutIn", turn))
                                .against(turn -> Sentence.message(
                                        "tzaar.tower.unblocked", turn, TzaarWords.point(opener.from()), exit.moves()))
                                .counting(own.side(), TzaarMeasures.TARGETS)))
                .findFirst();
    }

    /** The reply moves away what the tower would have got out by, and in the better line does. */
    private Optional<Argument> wayOutLost(Cell tower) {
        List<Cell> few = own.targetsOf(tower);
        Optional<List<Cell>> left = targetsAfter(worse, 2, tower, own.side());
        if (few.size() > FEW_TARGETS
                || left.isEmpty()
                || !comparison.bothHave(3)
                || !StackPaths.slides(worse.turn(1), tower).isEmpty()
                || !StackPaths.captures(worse.stretch(1, 3), tower).isEmpty()) {
            return Optional.empty();
        }
        return Capture.allIn(better.turn(3))
                .filter(exit -> exit.slide().from().equals(tower)
                        && few.contains(exit.slide().to()))
                .filter(exit -> !left.get().contains(exit.slide().to())
                        && comparison.gain(TzaarMeasures.TARGETS, own.side(), 3) > 0)
                .flatMap(exit -> Slide.allIn(worse.turn(2)).stream()
                        .filter(slide -> slide.from().equals(exit.slide().to()))
                        .map(flight -> Argument.fault(
                                        new Heading(TzaarIdeas.SHUT_IN_TOWER, Leads.shutIn(own, tower)),
                                        STRANDED,
                                        turn -> Sentence.message(
                                                "tzaar.tower.wayOutLost",
                                                turn,
                                                TzaarWords.move(flight),
                                                TzaarWords.targets(left.get()),
                                                left.get().size()))
                                .against(turn -> Sentence.message("tzaar.tower.wayOut", turn, exit.moves()))
                                .counting(own.side(), TzaarMeasures.TARGETS)))
                .findFirst();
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
    private Optional<Argument> enemysLetOut(Cell tower) {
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
                                        kept.get().contains(exit.point()) ? Math.min(STRANDED, weight) : weight,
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
                && StackPaths.slides(better.stretch(2, 2), tower).stream()
                        .noneMatch(slide -> slide.to().equals(exit.point()));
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
        Line reply = better.turn(2);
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
