package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Verdict;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.games.tzaar.rules.TzaarPosition;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.Optional;
import java.util.stream.Stream;

/** The faults of a turn that leaves or puts a stack, or a piece of a scarce type, where it is taken. */
final class Losses {
    /** What is left of a loss that the better line is spared, though its turn does nothing about it. */
    private static final double UNPREVENTED = 0.45;

    /** Whatever else the lines hold, a player sees such a loss first. */
    private static final double PLAIN_LOSS = 2;

    private final Ledger ledger;
    private final Comparison comparison;
    private final ComparedLine worse;
    private final Stacks own;
    private final Stacks after;

    Losses(Ledger ledger) {
        this.ledger = ledger;
        comparison = ledger.comparison();
        worse = comparison.worse();
        own = Stacks.of(comparison.position(), comparison.mover());
        after = Stacks.of(worse.after(1), own.side());
    }

    Stream<Argument> arguments() {
        return ledger.losses(worse, own.side()).stream()
                .filter(fall -> ledger.weight(fall) > 0)
                .flatMap(fall -> lost(fall).stream());
    }

    private Optional<Argument> lost(Fall fall) {
        Cell point = fall.victimAfter(1);
        Capture capture = fall.capture();
        boolean atOnce = fall.number() == 2;
        Optional<Capture> threat = atOnce
                ? Optional.of(capture)
                : Stacks.of(worse.after(2), own.side())
                        .threatTo(point)
                        .filter(made -> made.attacker().equals(fall.takerAfter(2))
                                || !after.attackersOf(point).isEmpty());
        boolean staysPut = fall.point().equals(point) && capture.target().equals(after.at(point));
        if (capture.takesStack() != (after.at(point).height() > 1)
                || ((threat.isEmpty() || (fall.number() > 4 && !isPutThere(point))) && !staysPut)
                || (worse.isIdle() && !atOnce)) {
            return Optional.empty();
        }
        Cell hunter =
                atOnce ? capture.attacker() : threat.map(Capture::attacker).orElseGet(() -> fall.takerAfter(2));
        Cell attacker = atOnce ? hunter : StackPaths.mainPart(worse.turn(2), hunter);
        Cell goal = atOnce ? point : hunter;
        Optional<Claim> remedy = Remedy.of(comparison, point, attacker, goal, atOnce)
                .or(() -> atOnce && capture.takesStack() && isTakenAnyway(point)
                        ? SameReply.of(comparison, goal).flatMap(SameReply::answer)
                        : Optional.empty())
                .or(() -> fall.number() == 4 && capture.takesStack() && !ledger.isEverMatched(fall)
                        ? SameReply.of(comparison, goal).flatMap(same -> same.escape(fall.victimAfter(0)))
                        : Optional.empty());
        if ((remedy.isEmpty()
                        && (atOnce
                                ? isTakenAnyway(point)
                                : isThereAnyway(point) || threat.isEmpty() || fall.number() > 4))
                || (!atOnce && ledger.isOnlyPutOff(point))) {
            return Optional.empty();
        }
        if (!atOnce && capture.takesStack() && isLostAsSoonOtherwise(fall)) {
            return Optional.empty();
        }
        boolean isOwnDoing = remedy.isPresent() || isPutThere(point) || worse.isIdle();
        boolean isExposed = isPutThere(point)
                || !after.attackersOf(point).isEmpty()
                || ledger.isFatal(own.side(), Optional.of(capture.type()));
        if ((!isOwnDoing && threat.isEmpty())
                || (!atOnce
                        && !capture.takesStack()
                        && (fall.number() > 4 || !own.isScarce(capture.type()) || !(isExposed && isOwnDoing)))) {
            return Optional.empty();
        }
        Claim claim = atOnce
                ? turn -> Sentence.message(
                        "tzaar.loss.taken",
                        turn,
                        placing(point),
                        aStack(point),
                        TzaarWords.point(point),
                        capture.moves())
                : turn -> Sentence.message(
                        "tzaar.loss.takenLater",
                        turn,
                        placing(point),
                        aStack(point),
                        TzaarWords.point(point),
                        capture.moves());

        if (atOnce && wasLastThreatened(capture) && !isPutThere(point)) {
            claim = turn -> Sentence.message("tzaar.loss.unstopped", turn, Phrase.of(capture.turn()));
        } else if (atOnce
                && wasAttacked(point)
                && (!capture.takesStack() || own.attackersOf(point).contains(attacker))
                && ledger.faultFollowsLead()) {
            claim = turn -> Sentence.message("tzaar.loss.left", turn, capture.moves());
        } else if (!atOnce && !after.attackersOf(point).isEmpty()) {
            claim = turn -> Sentence.message(
                    "tzaar.loss.leftAttacked",
                    turn,
                    placing(point),
                    aStack(point),
                    TzaarWords.point(point),
                    TzaarWords.points(after.attackersOf(point)),
                    capture.moves());
        } else if (!atOnce && threat.isPresent()) {
            claim = placed(point).then(huntedDown(fall, threat.get()));
        }
        Sentence later = fallsLater(fall);
        return Optional.of(Argument.fault(
                        heading(fall, point, attacker),
                        Math.max(
                                isPlainLoss(fall) && isOwnDoing ? PLAIN_LOSS : 0,
                                (ledger.weight(fall) + (atOnce ? 0 : timeLostBy(point)))
                                        * (isOwnDoing ? 1 : UNPREVENTED)),
                        claim.then(ledger.tally(fall)))
                .against(soonerThere(fall, point).or(() -> remedy.map(told -> told.then(later))))
                .noting(later.equals(Sentence.NONE) ? spared(fall, point) : later)
                .telling(fall)
                .counting(
                        own.side(), TzaarMeasures.tops(capture.type()), TzaarMeasures.TALLEST, TzaarMeasures.STACKED));
    }

    /** Whether a stack falls within two rounds, and none as tall ever does in the better line. */
    private boolean isPlainLoss(Fall fall) {
        return fall.capture().takesStack()
                && fall.number() <= 4
                && !ledger.isEverMatched(fall)
                && ledger.recapture(fall).isEmpty();
    }

    /** The better turn moves the stack at once to the point where the worse line's flight ends, which is then no safe place in itself. */
    private Optional<Claim> soonerThere(Fall fall, Cell point) {
        Cell origin = StackPaths.mainPart(worse.turn(1), point);
        return StackPaths.followCovered(comparison.better().turn(1), origin)
                .filter(goal -> goal.equals(fall.point()) && !goal.equals(point) && !goal.equals(origin))
                .map(goal -> turn -> Sentence.message("tzaar.remedy.sooner", turn, TzaarWords.point(goal)));
    }

    private boolean isLostAsSoonOtherwise(Fall fall) {
        return ledger.losses(comparison.better(), own.side()).stream()
                .anyMatch(other -> other.number() == 2
                        && other.point().equals(fall.victimAfter(1))
                        && other.capture().target().height()
                                >= after.at(other.point()).height());
    }

    /** Where the better turn only puts a loss off by a round, that is all that it gains. */
    private Sentence fallsLater(Fall fall) {
        return ledger.losses(comparison.better(), own.side()).stream()
                .filter(later -> fall.number() == 2
                        && later.number() == 4
                        && fall.sharesVictimWith(later)
                        && comparison.better().verdict().kind() != Verdict.Kind.WIN)
                .findFirst()
                .map(later -> Sentence.message(
                        "tzaar.loss.fallsLater", later.capture().moves(), later.victim()))
                .orElse(Sentence.NONE);
    }

    /** A stack that is chased before it falls has cost a move as well. */
    private double timeLostBy(Cell point) {
        return Chase.in(worse, 2)
                .filter(chase -> chase.gainsTime() && chase.point().equals(point))
                .map(Chase::weight)
                .orElse(0.0);
    }

    /** What the better line keeps: so many of the type, or the stack itself. */
    private Sentence spared(Fall fall, Cell point) {
        if (!fall.capture().takesStack() || ledger.isMatched(fall)) {
            Stacks kept = Stacks.of(comparison.better().after(fall.number()), own.side());
            return Sentence.message(
                    "tzaar.loss.typeSurvives",
                    own.name(),
                    TzaarWords.tops(kept, fall.capture().type()));
        }
        return isPutThere(point)
                        || StackPaths.followCovered(comparison.better().whole(), point)
                                .isEmpty()
                ? Sentence.NONE
                : Sentence.message("tzaar.loss.survives", TzaarWords.theStack(after.at(point), point));
    }

    /** The reply's threat, and how the stack falls. If the next turn saves another stack, that is why. */
    private Sentence huntedDown(Fall fall, Capture threat) {
        Phrase reply = Phrase.of(worse.turn(2));
        Phrase end = fall.capture().moves();
        Optional<Chase> other = Chase.in(worse, 2)
                .filter(chase -> fall.number() == 4
                        && !chase.point().equals(threat.slide().to()));
        if (!fall.point().equals(threat.slide().to())) {
            return Sentence.message("tzaar.loss.runsAndFalls", reply, TzaarWords.point(fall.point()), end);
        }
        if (other.isEmpty() && fall.number() == 4 && wasThreatenedBeforeTheReply(threat)) {
            return Sentence.message("tzaar.loss.staysInReach", end);
        }
        return other.map(chase -> Sentence.message("tzaar.loss.twoThreats", reply, chase.prey(), end))
                .orElseGet(() -> Sentence.message("tzaar.loss.threatenedAndFalls", reply, end, fall.number()));
    }

    private boolean wasThreatenedBeforeTheReply(Capture threat) {
        return StackPaths.placing(worse.turn(2), threat.attacker()) == 0
                && after.isInReach(threat.slide().to());
    }

    private Heading heading(Fall fall, Cell point, Cell attacker) {
        Capture capture = fall.capture();
        PieceType type = capture.type();
        boolean isAttacked = wasAttacked(point);
        if (wasLastThreatened(capture)) {
            return new Heading(TzaarIdeas.TYPE_TO_SAFETY, Leads.lastThreatened(own, type));
        }
        if (!capture.takesStack() || ledger.isMatched(fall)) {
            return new Heading(
                    TzaarIdeas.TYPE_TO_SAFETY,
                    isAttacked
                            ? Sentence.message(
                                    "tzaar.lead.oneAttacked",
                                    own.name(),
                                    TzaarWords.topsOnBoard(own, type),
                                    TzaarWords.point(point))
                            : Leads.scarce(own, type));
        }
        if (isAttacked && (fall.number() > 2 || own.attackersOf(point).contains(attacker))) {
            return new Heading(TzaarIdeas.STACK_IN_REACH, Leads.attacked(own, point));
        }
        if (fall.number() > 2) {
            return Heading.ofHunter(worse, point, attacker);
        }
        Sentence enemy = own.enemy().stackOn(attacker);
        Optional<Slide> opener = Slide.allIn(worse.turn(1)).stream()
                .filter(slide ->
                        !isPutThere(point) && slide.clears(capture.slide().from(), point))
                .filter(slide -> ((TzaarPosition) comparison.better().after(1)).pieceAt(slide.from()) != null)
                .findFirst();
        if (opener.isPresent()) {
            return new Heading(TzaarIdeas.OPENING_A_LINE, Leads.blocked(own.position(), opener.get(), capture.slide()));
        }
        return switch (capture.routeTaken()) {
            case DIRECT ->
                new Heading(
                        TzaarIdeas.STACK_IN_REACH,
                        Sentence.message(
                                "tzaar.lead.covers",
                                enemy,
                                TzaarWords.point(point),
                                own.enemy().at(attacker).height()));
            case TWO_CAPTURES ->
                new Heading(
                        TzaarIdeas.DOUBLE_CAPTURE,
                        Sentence.message(
                                "tzaar.lead.reachesInTwo",
                                enemy,
                                TzaarWords.point(point),
                                TzaarWords.point(capture.slide().from())));
            case OPENED_LINE ->
                new Heading(
                        TzaarIdeas.OPENING_A_LINE,
                        Leads.screened(enemy, point, capture.firstAction().from()));
        };
    }

    private boolean isTakenAnyway(Cell point) {
        return !worse.isIdle()
                && isThereAnyway(point)
                && Stacks.of(comparison.better().after(1), own.side()).isInReach(point);
    }

    /** Whether the better turn leaves the same piece, or a stack as tall, on that point. */
    private boolean isThereAnyway(Cell point) {
        Stacks otherwise = Stacks.of(comparison.better().after(1), own.side());
        int height = after.at(point).height();
        return otherwise.holds(point)
                && (height == 1
                        ? otherwise.at(point).equals(after.at(point))
                        : otherwise.at(point).height() == height);
    }

    private boolean wasLastThreatened(Capture capture) {
        PieceType type = capture.type();
        return Stacks.of(capture.turn().end(), own.side()).count(type) == 0
                && own.threatenedTypes().contains(type)
                && !own.isOneAttackedStack(type);
    }

    /** Whether the stack is attacked on the board on show already, and the turn leaves it so. */
    private boolean wasAttacked(Cell point) {
        return !isPutThere(point)
                && !own.attackersOf(point).isEmpty()
                && !after.attackersOf(point).isEmpty();
    }

    private boolean isPutThere(Cell point) {
        return placing(point) > 0;
    }

    private int placing(Cell point) {
        return StackPaths.placing(worse.turn(1), point);
    }

    private Sentence aStack(Cell point) {
        return TzaarWords.placed(worse.turn(1), point);
    }

    private Claim placed(Cell point) {
        return turn ->
                Sentence.message("tzaar.loss.placed", turn, placing(point), aStack(point), TzaarWords.point(point));
    }
}
