package etude.games.tzaar.ideas;

import etude.analysis.values.LineSearch;
import etude.game.Cell;
import etude.game.Verdict;
import etude.games.tzaar.board.PieceType;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Sentence;
import java.util.Optional;
import java.util.stream.Stream;

/** The fault of a turn that leaves or puts a stack, or a piece of a scarce type, where it is taken. */
final class Loss {
    /** What is left of a loss that the better line is spared, though its turn does nothing about it. */
    private static final double UNPREVENTED = 0.45;

    /** Whatever else the lines hold, a player sees such a loss first. */
    private static final double PLAIN_LOSS = 2;

    private final Ledger ledger;
    private final Comparison comparison;
    private final ComparedLine worse;
    private final ComparedLine better;
    private final Victim victim;
    private final Fall fall;
    private final Cell point;
    private final Stacks own;

    private Loss(Ledger ledger, Fall fall) {
        this.ledger = ledger;
        this.fall = fall;
        comparison = ledger.comparison();
        worse = comparison.worse();
        better = comparison.better();
        victim = new Victim(ledger, fall);
        point = victim.point();
        own = Stacks.of(comparison.position(), comparison.mover());
    }

    static Stream<Argument> arguments(Ledger ledger) {
        return ledger.losses(ledger.comparison().worse(), ledger.comparison().mover()).stream()
                .map(fall -> new Loss(ledger, fall))
                .flatMap(loss -> loss.asCause().or(loss::inDoubt).stream());
    }

    private Optional<Argument> asCause() {
        return ledger.weight(fall) > 0 && goesBackToTheTurn() ? argument() : Optional.empty();
    }

    /** The other line loses nothing like it, though it may have other losses, or the turn is only partly to blame. */
    private Optional<Argument> inDoubt() {
        PieceType type = fall.capture().type();
        boolean isMissed = takesStack()
                ? victim.stack().height() > 1
                        && (victim.fallsAtOnce() || victim.isHuntedByTheReply())
                        && !ledger.isEverMatched(fall)
                        && ledger.recapture(fall).isEmpty()
                : victim.fallsAtOnce()
                        && own.count(type) <= Ledger.COUNTED
                        && comparison.gain(TzaarMeasures.tops(type), own.side(), 2) > 0
                        && !wasAttackedAnyway()
                        && fallsLater().equals(Sentence.NONE);
        if (!isMissed || !comparison.isEstimated()) {
            return Optional.empty();
        }
        return remedy().map(remedy -> told((1 + ledger.worth(fall)) / fall.number(), Optional.of(remedy))
                .doubtedIf(true));
    }

    /** A victim that is built later, or roams before it falls, is the doing of later turns. */
    private boolean goesBackToTheTurn() {
        boolean staysPut = fall.point().equals(point) && fall.capture().target().equals(victim.stack());
        boolean isHunted = victim.threat().isPresent() && (fall.number() <= 4 || victim.isPutThere());
        return takesStack() == (victim.stack().height() > 1)
                && !isIgnored()
                && (staysPut || isHunted)
                && (fall.number() <= 4 || victim.isHuntedByTheReply())
                && !wasAttackedAnyway()
                && (victim.fallsAtOnce() || !(worse.isIdle() || ledger.isOnlyPutOff(point) || isLostSoonerOtherwise()));
    }

    /** The reply could take it and has better to do, and the better line loses a piece on that point as well. */
    private boolean isIgnored() {
        return !victim.fallsAtOnce()
                && victim.attackers().contains(fall.takerAfter(1))
                && StackPaths.isTaken(better.stretch(1, LineSearch.TURNS), point);
    }

    /** A single piece that moves is not handed over if the same stack could have taken it where the better turn leaves it. */
    private boolean wasAttackedAnyway() {
        Cell origin = fall.victimAfter(0);
        Stacks otherwise = Stacks.of(better.after(1), own.side());
        return !takesStack()
                && !origin.equals(point)
                && StackPaths.follow(better.turn(1), origin).equals(Optional.of(origin))
                && otherwise.attackersOf(origin).contains(victim.attacker());
    }

    private Optional<Argument> argument() {
        Optional<Claim> remedy = remedy();
        boolean isOwnDoing = remedy.isPresent() || victim.isPutThere() || worse.isIdle();
        if ((remedy.isEmpty() && needsARemedy())
                || !(takesStack() || victim.fallsAtOnce() || (isOwnDoing && isExposedPiece()))) {
            return Optional.empty();
        }
        double weight = Math.max(
                isPlain() && isOwnDoing ? PLAIN_LOSS : 0,
                (ledger.weight(fall) + timeLost()) * (isOwnDoing ? 1 : UNPREVENTED));
        return Optional.of(told(weight, remedy));
    }

    private Argument told(double weight, Optional<Claim> remedy) {
        Sentence later = fallsLater();
        return Argument.fault(victim.heading(), weight, victim.claim())
                .against(soonerThere()
                        .map(sooner -> noStep().orElse(sooner))
                        .or(() -> remedy.map(told -> told.then(later))))
                .noting(later.equals(Sentence.NONE) ? spared() : later)
                .telling(fall)
                .counting(
                        own.side(),
                        TzaarMeasures.tops(fall.capture().type()),
                        TzaarMeasures.TALLEST,
                        TzaarMeasures.STACKED);
    }

    private Optional<Claim> remedy() {
        return Remedy.of(
                        comparison,
                        point,
                        victim.attacker(),
                        victim.fallsAtOnce() ? point : fall.takerAfter(2),
                        victim.fallsAtOnce())
                .or(this::noStep)
                .or(() -> takesStack() && !victim.isPutThere()
                        ? Counterplay.of(comparison, point, victim.fallsAtOnce())
                        : Optional.empty());
    }

    private Optional<Claim> noStep() {
        return fall.number() == 4 && takesStack() ? Prevention.ofStep(comparison, fall.capture()) : Optional.empty();
    }

    /** Whether the loss is no fault, unless it can be said how the better turn avoids it. */
    private boolean needsARemedy() {
        return victim.fallsAtOnce()
                ? isTakenAnyway()
                : isThereAnyway() || victim.threat().isEmpty() || fall.number() > 4;
    }

    /** A single piece that falls next round counts only if its type is scarce, the turn has left it in danger, and no stack falls first. */
    private boolean isExposedPiece() {
        PieceType type = fall.capture().type();
        return fall.number() <= 4
                && own.isScarce(type)
                && ledger.stacksLost(worse, own.side(), 2).isEmpty()
                && (victim.isPutThere()
                        || !victim.attackers().isEmpty()
                        || ledger.isFatal(own.side(), Optional.of(type)));
    }

    private boolean takesStack() {
        return fall.capture().takesStack();
    }

    /** Whether a stack falls within two rounds, and none as tall ever does in the better line. */
    private boolean isPlain() {
        return takesStack()
                && fall.number() <= 4
                && !ledger.isEverMatched(fall)
                && ledger.recapture(fall).isEmpty();
    }

    /** The better turn moves the stack at once to the point where the worse line's flight ends, which is then no safe place in itself. */
    private Optional<Claim> soonerThere() {
        Cell origin = StackPaths.mainPart(worse.turn(1), point);
        return StackPaths.followCovered(better.turn(1), origin)
                .filter(goal -> goal.equals(fall.point()) && !goal.equals(point) && !goal.equals(origin))
                .filter(any -> StackPaths.followCovered(better.whole(), origin).isPresent())
                .map(goal -> turn -> Sentence.message("tzaar.remedy.sooner", turn, TzaarWords.point(goal)));
    }

    private boolean isLostSoonerOtherwise() {
        return takesStack()
                && ledger.losses(better, own.side()).stream()
                        .anyMatch(other -> other.number() == 2
                                && other.point().equals(point)
                                && other.capture().target().height()
                                        >= victim.stack().height());
    }

    /** Where the better turn only puts a loss off by a round, that is all that it gains. */
    private Sentence fallsLater() {
        return ledger.losses(better, own.side()).stream()
                .filter(later -> victim.fallsAtOnce()
                        && later.number() == 4
                        && (fall.sharesVictimWith(later) || areBothNew(fall, later))
                        && better.verdict().kind() != Verdict.Kind.WIN)
                .findFirst()
                .map(later -> Sentence.message(
                        "tzaar.loss.fallsLater", later.capture().moves(), later.victim()))
                .orElse(Sentence.NONE);
    }

    /** Whether each line loses the stack that its turn has built, and one as tall. */
    private static boolean areBothNew(Fall one, Fall other) {
        return one.capture().target().height() == other.capture().target().height()
                && Stream.of(one, other)
                        .allMatch(each -> StackPaths.placing(each.line().turn(1), each.victimAfter(1)) == 2);
    }

    /** A stack that is chased before it falls has cost a move as well. */
    private double timeLost() {
        return victim.fallsAtOnce()
                ? 0
                : Chase.in(worse, 2)
                        .filter(chase -> chase.gainsTime() && chase.point().equals(point))
                        .map(Chase::weight)
                        .orElse(0.0);
    }

    /** What the better line keeps: so many of the type, or the stack itself. */
    private Sentence spared() {
        if (!takesStack() || ledger.isMatched(fall)) {
            Stacks kept = Stacks.of(better.after(fall.number()), own.side());
            return Sentence.message(
                    "tzaar.loss.typeSurvives",
                    own.name(),
                    TzaarWords.tops(kept, fall.capture().type()));
        }
        return victim.isPutThere()
                        || StackPaths.followCovered(better.whole(), point).isEmpty()
                ? Sentence.NONE
                : Sentence.message("tzaar.loss.survives", TzaarWords.theStack(victim.stack(), point));
    }

    private boolean isTakenAnyway() {
        return !worse.isIdle()
                && isThereAnyway()
                && Stacks.of(better.after(1), own.side()).isInReach(point);
    }

    /** Whether the better turn leaves the same piece, or a stack as tall, on that point. */
    private boolean isThereAnyway() {
        Stacks otherwise = Stacks.of(better.after(1), own.side());
        int height = victim.stack().height();
        return otherwise.holds(point)
                && (height == 1
                        ? otherwise.at(point).equals(victim.stack())
                        : otherwise.at(point).height() == height);
    }
}
