package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.games.tzaar.rules.Slide;
import etude.games.tzaar.rules.TzaarPosition;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The arguments about a stack that is threatened and has to move, which leaves its side no choice. */
final class Chases {
    /** What is left of a chase that the other line nearly has too. */
    private static final double NEARLY_MATCHED = 0.4;

    /** For each stack that is attacked, where no more can be said. */
    private static final double ATTACKED = 0.85;

    private final Ledger ledger;
    private final Spending spending;
    private final Comparison comparison;
    private final ComparedLine worse;
    private final ComparedLine better;
    private final Stacks own;

    Chases(Ledger ledger, Spending spending) {
        this.ledger = ledger;
        this.spending = spending;
        comparison = ledger.comparison();
        worse = comparison.worse();
        better = comparison.better();
        own = Stacks.of(comparison.position(), comparison.mover());
    }

    Stream<Argument> arguments() {
        return Stream.of(
                        Stream.of(attacked()),
                        Chase.allIn(worse, 2)
                                .filter(chase -> chase.isPlain() && isAFault(chase))
                                .map(this::allowed),
                        Chase.allIn(better, 1)
                                .filter(chase -> chase.isPlain() && isAMerit(chase))
                                .map(this::made))
                .flatMap(some -> some)
                .flatMap(Optional::stream);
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
        return !chase.growsInFlight()
                && Stacks.of(worse.after(1), own.side()).attackersOf(point).isEmpty()
                && !isLostAnyway
                && (!fleesAsItShould
                        || StackPaths.followCovered(worse.stretch(2, 4), point).isEmpty())
                && !chase.isAnsweredAnyway(better)
                && !chase.losesTheHunter()
                && !ledger.isOnlyPutOff(point)
                && !betterLosesAStack()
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
                .map(remedy -> Argument.fault(Heading.ofHunter(worse, point, attacker), chase.weight(), claim)
                        .against(remedy)
                        .counting(own.side(), TzaarMeasures.TALLEST_ATTACKED));
    }

    /** The reply attacks more of the mover's stacks than either reply does after the better turn. */
    private Optional<Argument> attacked() {
        Stacks before = Stacks.of(worse.after(1), own.side());
        Stacks exposed = Stacks.of(worse.after(2), own.side());
        List<Cell> attacked = exposed.attackedStacks();
        List<Cell> anyway = Stacks.of(better.after(2), own.side()).attackedStacks();
        if (!comparison.bothHave(3)
                || attacked.size() <= anyway.size()
                || (attacked.size() > 1 && attacked.stream().anyMatch(before.attackedStacks()::contains))
                || betterLosesAStack()
                || ledger.losses(worse, own.side()).stream()
                        .anyMatch(fall ->
                                fall.number() == 4 && attacked.contains(fall.point()) && !ledger.isOnlyHere(fall))
                || StackRole.allIn(ledger, better).stream().anyMatch(StackRole::isLost)
                || SameReply.stacksAfter(comparison)
                        .filter(same -> same.attackedStacks().size() >= attacked.size())
                        .isPresent()) {
            return Optional.empty();
        }
        return attacked.stream()
                .filter(point -> StackPaths.followCovered(better.whole(), StackPaths.mainPart(worse.turn(1), point))
                                .isPresent()
                        || StackPaths.placing(worse.turn(1), point) == 2)
                .filter(point -> !anyway.contains(point)
                        && before.attackersOf(point).isEmpty()
                        && (attacked.size() > 1
                                || !before.at(point).equals(((TzaarPosition) better.after(1)).pieceAt(point))))
                .flatMap(point -> exposed.attackersOf(point).stream()
                        .filter(hunter ->
                                exposed.at(hunter).height() > exposed.at(point).height())
                        .map(hunter -> Argument.fault(
                                        Heading.ofHunter(worse, point, StackPaths.mainPart(worse.turn(2), hunter)),
                                        ATTACKED * attacked.size(),
                                        new StackRole(ledger, worse, point)
                                                .placed()
                                                .then(attacks(attacked))
                                                .then(fall(attacked)
                                                        .orElseGet(() ->
                                                                attacked.size() == 1 ? flight(point) : Sentence.NONE)))
                                .against(spending.ofBetter()
                                        .then(Sentence.message(
                                                "tzaar.chase.fewer", TzaarWords.points(anyway), anyway.size())))
                                .counting(own.side(), TzaarMeasures.TALLEST_ATTACKED)))
                .findFirst();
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
        return threat.then(fall(attacked).orElse(Sentence.NONE));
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

    /** What the worse line's next turn spends on a stack that is attacked. */
    private Sentence flight(Cell point) {
        List<Phrase> moves = StackPaths.slides(worse.turn(3), point).stream()
                .map(TzaarWords::move)
                .toList();
        return moves.isEmpty()
                ? Sentence.NONE
                : Sentence.message("tzaar.chase.flight", own.name(), Sentence.listing(moves));
    }

    private boolean isAMerit(Chase chase) {
        Cell prey = chase.point();
        Stacks enemy = Stacks.of(worse.after(1), comparison.opponent());
        return !StackPaths.isTaken(worse.turn(1), prey)
                && ledger.onlyIn(better, 1).isEmpty()
                && !chase.growsInFlight()
                && !betterLosesAStack()
                && ((chase.isDirect() && chase.gainsTime())
                        ? enemy.attackersOf(prey).isEmpty()
                        : !enemy.isInReach(prey))
                && !chase.isAnsweredAnyway(worse)
                && !chase.losesTheHunter()
                && Chase.allIn(worse, 1)
                        .noneMatch(
                                other -> other.height() >= chase.height() && (other.isDirect() || !chase.isDirect()));
    }

    private Optional<Argument> made(Chase chase) {
        Stacks enemy = own.enemy();
        Cell prey = chase.point();
        Cell hunter = chase.threat().attacker();
        int placing = StackPaths.placing(better.turn(1), hunter);
        Heading heading = placing < 2 || own.tallest() > chase.height()
                ? new Heading(
                        TzaarIdeas.STACK_IN_REACH, Sentence.message("tzaar.lead.canBeChased", enemy.stackOn(prey)))
                : chase.threat().slide().stack().height() > own.tallest()
                        ? new Heading(TzaarIdeas.HEIGHT_RACE, Leads.outgrown(enemy, prey))
                        : new Heading(
                                TzaarIdeas.SECOND_STACK,
                                Sentence.message("tzaar.lead.secondChaser", enemy.stackOn(prey)));
        Claim claim = turn -> Sentence.message(
                "tzaar.chase.made",
                turn,
                placing,
                TzaarWords.placed(better.turn(1), hunter),
                TzaarWords.point(hunter),
                chase.threat().moves(),
                enemy.name(),
                chase.gainsTime() ? 1 : 0);
        boolean isNearlyMade = Stacks.of(worse.after(1), enemy.side()).isInReach(prey);

        return Optional.of(Argument.merit(heading, chase.weight() * (isNearlyMade ? NEARLY_MATCHED : 1), claim)
                .against(new Gains(ledger, spending)
                        .elsewhere(StackPaths.mainPart(better.turn(1), hunter), prey)
                        .orElseGet(() -> spending.ofWorse()
                                .then(Sentence.message("tzaar.chase.unattacked", TzaarWords.point(prey)))))
                .counting(enemy.side(), TzaarMeasures.TALLEST_ATTACKED));
    }
}
