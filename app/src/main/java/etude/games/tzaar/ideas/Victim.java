package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Piece;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.games.tzaar.rules.TzaarPosition;
import etude.idea.ComparedLine;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.List;
import java.util.Optional;

/** A stack or a piece that the worse line loses, as that line's first turn leaves it, and the words for how it falls. */
final class Victim {
    private final Ledger ledger;
    private final Fall fall;
    private final Capture capture;
    private final ComparedLine worse;
    private final Cell point;
    private final Stacks own;
    private final Stacks after;
    private final Optional<Capture> threat;

    Victim(Ledger ledger, Fall fall) {
        this.ledger = ledger;
        this.fall = fall;
        capture = fall.capture();
        worse = fall.line();
        point = fall.victimAfter(1);
        own = Stacks.of(worse.after(0), fall.loser());
        after = Stacks.of(worse.after(1), fall.loser());
        threat = fall.number() == 2
                ? Optional.of(capture)
                : Stacks.of(worse.after(2), own.side())
                        .threatTo(point)
                        .filter(made -> made.attacker().equals(fall.takerAfter(2))
                                || !after.attackersOf(point).isEmpty());
    }

    Cell point() {
        return point;
    }

    Piece stack() {
        return after.at(point);
    }

    boolean fallsAtOnce() {
        return fall.number() == 2;
    }

    /** The capture that the reply makes, or threatens. */
    Optional<Capture> threat() {
        return threat;
    }

    /** Where the stack that takes it stands after the worse turn. */
    Cell attacker() {
        return fallsAtOnce() ? capture.attacker() : StackPaths.mainPart(worse.turn(2), fall.takerAfter(2));
    }

    List<Cell> attackers() {
        return after.attackersOf(point);
    }

    /** Whether the reply makes a threat that was not there before it. */
    boolean isHuntedByTheReply() {
        return threat.filter(made -> !wasThereBeforeTheReply(made)).isPresent();
    }

    boolean isPutThere() {
        return placing() > 0;
    }

    Heading heading() {
        PieceType type = capture.type();
        if (wasLastThreatened()) {
            return new Heading(TzaarIdeas.TYPE_TO_SAFETY, Leads.lastThreatened(own, type));
        }
        if (!capture.takesStack() || ledger.isMatched(fall)) {
            return new Heading(
                    TzaarIdeas.TYPE_TO_SAFETY, wasAttacked() ? Leads.oneAttacked(own, point) : Leads.scarce(own, type));
        }
        if (wasAttackedByItsTaker()) {
            return new Heading(TzaarIdeas.STACK_IN_REACH, Leads.attacked(own, point));
        }
        return fallsAtOnce()
                ? lineOpened(capture.slide()).filter(any -> !isPutThere()).orElseGet(this::route)
                : firstStep().flatMap(this::lineOpened).orElseGet(() -> Heading.ofHunter(worse, point, attacker()));
    }

    /** The reply's first capture, if the taker makes it, of a stack of the board on show. */
    private Optional<Slide> firstStep() {
        return Optional.of(Slide.allIn(worse.turn(2)).get(0))
                .filter(step -> step.from().equals(attacker()) && own.holds(step.to()));
    }

    /** The worse turn itself moves away the piece that stood in the way of the taker's capture. */
    private Optional<Heading> lineOpened(Slide taking) {
        TzaarPosition otherwise = (TzaarPosition) ledger.comparison().better().after(1);
        return Slide.allIn(worse.turn(1)).stream()
                .filter(slide -> slide.clears(taking) && otherwise.pieceAt(slide.from()) != null)
                .findFirst()
                .map(opener -> new Heading(TzaarIdeas.OPENING_A_LINE, Leads.blocked(own.position(), opener, taking)));
    }

    private Heading route() {
        Sentence enemy = own.enemy().stackOn(attacker());
        return switch (capture.routeTaken()) {
            case DIRECT ->
                new Heading(
                        TzaarIdeas.STACK_IN_REACH,
                        Sentence.message(
                                "tzaar.lead.covers",
                                enemy,
                                TzaarWords.point(point),
                                own.enemy().at(attacker()).height()));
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

    Claim claim() {
        return (fallsAtOnce() ? takenAtOnce() : takenLater())
                .then(ledger.recapture(fall)
                        .map(back -> Sentence.message(
                                "tzaar.loss.takenBack", back.capture().moves(), back.victim()))
                        .orElse(Sentence.NONE))
                .then(ledger.tally(fall))
                .then(coveredToo());
    }

    private Claim takenAtOnce() {
        if (wasLastThreatened() && !isPutThere()) {
            return turn -> Sentence.message("tzaar.loss.unstopped", turn, Phrase.of(capture.turn()));
        }
        return (capture.takesStack() ? wasAttackedByItsTaker() : wasAttacked()) && ledger.faultFollowsLead()
                ? turn -> Sentence.message("tzaar.loss.left", turn, capture.moves())
                : turn -> Sentence.message(
                        "tzaar.loss.taken", turn, placing(), name(), TzaarWords.point(point), capture.moves());
    }

    private Claim takenLater() {
        if (attackers().contains(fall.takerAfter(1))) {
            return turn -> Sentence.message(
                    "tzaar.loss.leftAttacked",
                    turn,
                    placing(),
                    name(),
                    TzaarWords.point(point),
                    TzaarWords.points(attackers()),
                    capture.moves());
        }
        return threat.map(this::huntedDown)
                .or(this::broughtUp)
                .map(new StackRole(ledger, worse, point).placed()::then)
                .orElse(turn -> Sentence.message(
                        "tzaar.loss.takenLater", turn, placing(), name(), TzaarWords.point(point), capture.moves()));
    }

    /** The reply's threat, and how the stack falls. If the next turn saves another stack, that is why. */
    private Sentence huntedDown(Capture made) {
        Phrase reply = Phrase.of(worse.turn(2));
        Phrase end = capture.moves();
        if (!fall.point().equals(point)) {
            return Sentence.message("tzaar.loss.runsAndFalls", reply, TzaarWords.point(fall.point()), end);
        }
        return Chase.in(worse, 2)
                .filter(other -> fall.number() == 4
                        && (other.isDirect() || !after.isInReach(other.point()))
                        && !other.point().equals(point))
                .map(other -> Sentence.message("tzaar.loss.twoThreats", reply, other.prey(), end))
                .orElseGet(() -> wasThereBeforeTheReply(made)
                        ? Sentence.message("tzaar.loss.staysInReach", end)
                        : Sentence.message("tzaar.loss.threatenedAndFalls", reply, end, fall.number()));
    }

    /** The reply's move of the stack that takes it. */
    private Optional<Sentence> broughtUp() {
        return Slide.allIn(worse.turn(2)).stream()
                .filter(slide -> slide.to().equals(fall.takerAfter(2)))
                .reduce((first, second) -> second)
                .map(slide -> Sentence.message(
                        "tzaar.loss.broughtUp", own.enemy().name(), TzaarWords.move(slide), capture.moves()));
    }

    /** A piece is the last of its type only because the turn has covered another. */
    private Sentence coveredToo() {
        return StackPaths.covering(worse.turn(1), capture.type())
                .filter(any -> fallsAtOnce() && worse.after(2).isOver())
                .map(cover ->
                        Sentence.message("tzaar.loss.coveredToo", TzaarWords.move(cover), TzaarWords.point(cover.to())))
                .orElse(Sentence.NONE);
    }

    private boolean wasThereBeforeTheReply(Capture made) {
        return StackPaths.placing(worse.turn(2), made.attacker()) == 0 && after.isInReach(point);
    }

    private boolean wasLastThreatened() {
        PieceType type = capture.type();
        return fallsAtOnce()
                && Stacks.of(capture.turn().end(), own.side()).count(type) == 0
                && own.threatenedTypes().contains(type)
                && !own.isOneAttackedStack(type);
    }

    /** Whether it is attacked on the board on show already, and the turn leaves it so. */
    private boolean wasAttacked() {
        return !isPutThere()
                && !own.attackersOf(point).isEmpty()
                && !attackers().isEmpty();
    }

    private boolean wasAttackedByItsTaker() {
        return wasAttacked() && own.attackersOf(point).contains(attacker());
    }

    private int placing() {
        return StackPaths.placing(worse.turn(1), point);
    }

    private Sentence name() {
        return TzaarWords.placed(worse.turn(1), point);
    }
}
