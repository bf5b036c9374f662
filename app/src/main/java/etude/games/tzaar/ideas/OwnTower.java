package etude.games.tzaar.ideas;

import etude.analysis.values.LineSearch;
import etude.game.Cell;
import etude.game.Side;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The arguments about what the mover's tower can reach. One with no target is shut in, since a stack moves only onto another. */
final class OwnTower {
    /** With no more targets than this, a stack is nearly shut in. */
    static final int FEW_TARGETS = 2;

    static final double PER_TARGET = 1;
    private static final double STRANDED = 2;
    private static final double UNBLOCKED = 2.6;
    static final double MOST = 4.4;

    private final Ledger ledger;
    private final Comparison comparison;
    private final ComparedLine worse;
    private final ComparedLine better;
    private final Stacks own;

    OwnTower(Ledger ledger) {
        this.ledger = ledger;
        comparison = ledger.comparison();
        worse = comparison.worse();
        better = comparison.better();
        own = Stacks.of(comparison.position(), comparison.mover());
    }

    Stream<Argument> arguments() {
        return own
                .tower()
                .filter(any -> !worse.isIdle())
                .flatMap(tower -> shutIn(tower).or(() -> blocked(tower)))
                .stream();
    }

    /** What a stack of the board on show attacks after so many turns; empty if it is gone by then. */
    static Optional<List<Cell>> targetsAfter(ComparedLine line, int turns, Cell start, Side side) {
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

    private Optional<Argument> shutIn(Cell tower) {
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
                || StackPaths.goesTo(better.stretch(3, 3), free.point(), stuck.point())
                || StackPaths.goesTo(worse.stretch(3, StackRole.FOLLOWED), stuck.point(), free.point())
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
        boolean isShutIn =
                own.targetsOf(tower).size() <= FEW_TARGETS && !free.point().equals(tower);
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

    /** The tower attacks nothing, and only the better turn moves a piece out of its way. */
    private Optional<Argument> blocked(Cell tower) {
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
}
