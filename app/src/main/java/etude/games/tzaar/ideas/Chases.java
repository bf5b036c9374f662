package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The arguments about a stack that is threatened and has to move, which leaves its side no choice. */
final class Chases {

    /** A move that is lost counts for less than any piece of a type that is short. */
    private static final double MOST = 1.5;

    private final Ledger ledger;

    private final Comparison comparison;
    private final ComparedLine worse;
    private final ComparedLine better;
    private final Stacks own;

    Chases(Ledger ledger) {

        this.ledger = ledger;

        comparison = ledger.comparison();
        worse = comparison.worse();
        better = comparison.better();
        own = Stacks.of(comparison.position(), comparison.mover());
    }

    Stream<Argument> arguments() {
        return Chase.allIn(worse, 2)
                .filter(chase -> chase.isPlain() && isAFault(chase))
                .flatMap(chase -> allowed(chase).stream());
    }

    /** It is none if it costs nothing, or the better line suffers as much. */
    private boolean isAFault(Chase chase) {
        Cell point = chase.point();
        Cell origin = StackPaths.mainPart(worse.turn(1), point);
        boolean isLostAnyway = own.at(origin).height() > 1
                && StackPaths.followCovered(better.stretch(1, 4), origin).isEmpty();
        boolean fleesAsItShould = Slide.allIn(worse.turn(3)).stream()
                .filter(flight -> flight.from().equals(point) && flight.isCapture())
                .anyMatch(flight -> StackPaths.isTaken(better.turn(1), flight.to()));
        boolean buildsTheSame = StackPaths.stacking(worse.stretch(3, 3))
                .filter(flight -> flight.from().equals(point)
                        && StackPaths.stacking(better.stretch(3, 3))
                                .filter(other -> other.to().equals(flight.to()))
                                .isPresent())
                .isPresent();
        return !chase.growsInFlight()
                && !buildsTheSame
                && (chase.gainsTime() || fall(List.of(point)).isPresent())
                && Stacks.of(worse.after(1), own.side()).attackersOf(point).isEmpty()
                && !isLostAnyway
                && (!fleesAsItShould
                        || StackPaths.followCovered(worse.stretch(2, 4), point).isEmpty())
                && !chase.isAnsweredAnyway(better)
                && !chase.losesTheHunter()
                && !ledger.isOnlyPutOff(point)
                && !betterLosesAStack()
                && ledger.losses(worse, own.side()).stream()
                        .noneMatch(
                                fall -> fall.number() == 4 && fall.capture().takesStack() && !ledger.isOnlyHere(fall))
                && Chase.allIn(better, 2)
                        .noneMatch(other -> chase.isMatchedBy(other)
                                || (other.gainsTime()
                                        && StackPaths.parts(better.turn(1), other.point())
                                                .contains(origin)));
    }

    private Optional<Argument> allowed(Chase chase) {
        Cell point = chase.point();
        Cell hunter = chase.threat().attacker();
        Cell attacker = StackPaths.mainPart(worse.turn(2), hunter);
        Claim claim = new StackRole(ledger, worse, point).placed().then(threatened(chase));
        return Remedy.of(comparison, point, attacker, hunter, false)
                .filter(any ->
                        SameReply.stacksAfter(comparison).stream().noneMatch(same -> isAttackedAlike(same, chase)))
                .map(remedy -> Argument.fault(
                                Heading.ofHunter(worse, point, attacker), Math.min(MOST, chase.weight()), claim)
                        .against(remedy)
                        .orAside(Sentence.message("tzaar.aside.chased", Phrase.of(worse.turn(2)), chase.prey()))
                        .counting(own.side(), TzaarMeasures.TALLEST_ATTACKED));
    }

    /** At once, or in the next round though the worse line has no such loss. */
    private boolean betterLosesAStack() {
        return ledger.losses(better, own.side()).stream()
                .anyMatch(fall -> fall.capture().takesStack()
                        && (fall.number() == 2 || (fall.number() == 4 && !ledger.isEverMatched(fall))));
    }

    /** Whether the same reply attacks a stack as tall after the better turn. */
    private static boolean isAttackedAlike(Stacks same, Chase chase) {
        return same.attackedStacks().stream().anyMatch(point -> same.at(point).height() >= chase.height());
    }

    /** The reply's threat, and what comes of it. */
    private Sentence threatened(Chase chase) {
        List<Cell> attacked = Stacks.of(worse.after(2), own.side()).attackedStacks();
        Sentence threat = attacked.size() > 1 && attacked.contains(chase.point())
                ? attacks(attacked)
                : Sentence.message(
                        "tzaar.chase.allowed",
                        Phrase.of(worse.turn(2)),
                        chase.threat().moves(),
                        own.name(),
                        chase.gainsTime() ? 1 : 0);
        return threat.then(
                fall(attacked.isEmpty() ? List.of(chase.point()) : attacked).orElse(Sentence.NONE));
    }

    private Sentence attacks(List<Cell> attacked) {
        return Sentence.message(
                "tzaar.chase.attacks", Phrase.of(worse.turn(2)), TzaarWords.points(attacked), attacked.size());
    }

    /** The first of those stacks that the worse line loses. */
    private Optional<Sentence> fall(List<Cell> attacked) {
        return ledger.losses(worse, own.side()).stream()
                .filter(fall -> fall.number() > 2 && attacked.contains(fall.victimAfter(2)))
                .findFirst()
                .map(fall ->
                        Sentence.message("tzaar.chase.falls", fall.capture().moves(), fall.victim(), fall.number()));
    }
}
