package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.game.Line;
import etude.game.Piece;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The merits of a turn that takes or hunts down a stack, or a piece of a scarce type. */
final class Gains {
    private final Ledger ledger;
    private final Spending spending;
    private final ComparedLine worse;
    private final ComparedLine better;
    private final Stacks enemy;

    Gains(Ledger ledger, Spending spending) {
        this.spending = spending;
        this.ledger = ledger;
        Comparison comparison = ledger.comparison();
        worse = comparison.worse();
        better = comparison.better();
        enemy = Stacks.of(comparison.position(), comparison.opponent());
    }

    Stream<Argument> arguments() {
        return ledger.losses(better, enemy.side()).stream()
                .filter(fall -> weight(fall) > 0)
                .flatMap(fall -> (fall.number() == 1 ? Optional.of(takenAtOnce(fall)) : takenLater(fall))
                                .map(argument -> argument.telling(fall)
                                        .counting(
                                                enemy.side(),
                                                TzaarMeasures.tops(
                                                        fall.capture().type()),
                                                TzaarMeasures.TALLEST,
                                                TzaarMeasures.STACKED))
                                .stream());
    }

    private double weight(Fall fall) {
        PieceType type = fall.capture().type();
        boolean isSingle = !fall.capture().takesStack();
        boolean isFatal = ledger.isFatal(enemy.side(), Optional.of(type));
        boolean isHunted = isFatal
                || (enemy.isWorthHunting(type)
                        && Stacks.of(better.after(1), enemy.side()).isWorthHunting(type));
        if (isSingle
                && !fall.leavesFew()
                && (!isHunted || StackPaths.isTaken(worse.stretch(1, StackRole.FOLLOWED), fall.point()))) {
            return 0;
        }
        boolean thins = ledger.comparison().gain(TzaarMeasures.tops(type), enemy.side(), 1) > 0;
        boolean isOwnPiece =
                fall.number() == 1 && isSingle && !StackPaths.isTaken(worse.stretch(1, isFatal ? 1 : 3), fall.point());
        return Math.max(
                isEvenedOut(fall) || isOnlyPutOff(fall) ? 0 : ledger.weight(fall),
                isOwnPiece
                        ? Math.max(
                                isEvenedOut(fall) || !thins ? 0 : Account.LAST_RESORT,
                                ledger.thinning(enemy.side(), type))
                        : 0);
    }

    /** Whether the worse line takes the same single piece next turn. */
    private boolean isOnlyPutOff(Fall fall) {
        return !fall.capture().takesStack()
                && fall.number() == 1
                && StackPaths.isTaken(worse.stretch(1, 3), fall.point());
    }

    /** Whether the worse turn takes a single piece that the enemy misses as much. */
    private boolean isEvenedOut(Fall fall) {
        PieceType type = fall.capture().type();
        return !fall.capture().takesStack()
                && Capture.allIn(worse.turn(1))
                        .filter(other -> !StackPaths.isTaken(
                                better.turn(1), other.slide().to()))
                        .anyMatch(other -> other.type() != type && enemy.danger(other.type()) >= enemy.danger(type));
    }

    private Argument takenAtOnce(Fall fall) {
        Capture capture = fall.capture();
        Heading heading = !capture.takesStack() || ledger.isMatched(fall)
                ? hunt(capture.type())
                : switch (capture.route()) {
                    case DIRECT -> new Heading(TzaarIdeas.WINNING_A_STACK, Leads.canBeWon(enemy, fall.point(), true));
                    case TWO_CAPTURES -> new Heading(TzaarIdeas.DOUBLE_CAPTURE, Leads.twoCapturesAway(capture));
                    case OPENED_LINE ->
                        new Heading(
                                TzaarIdeas.OPENING_A_LINE,
                                Leads.blocked(enemy.position(), capture.firstAction(), capture.slide()));
                };
        Claim claim = turn ->
                Sentence.message("tzaar.gain.takes", turn, fall.victim()).then(ledger.tally(fall));
        Argument taken = Argument.merit(
                        heading, weight(fall), capture.takesStack() ? claim : claim.then(nextOf(capture.type())))
                .against(spared(fall));
        int some = (int) Capture.allIn(better.turn(1))
                .filter(each -> each.type() == capture.type())
                .count();
        return capture.takesStack() || ledger.thinning(enemy.side(), capture.type()) <= 0
                ? taken
                : taken.orAside(
                        Sentence.message("tzaar.account.alsoTakes", TzaarWords.someOf(some, enemy, capture.type())));
    }

    /** To hunt two types at once is an idea only where the turn leaves both attacked. */
    private Heading hunt(PieceType type) {
        Stacks left = Stacks.of(better.after(1), enemy.side());
        return PieceType.ALL.stream()
                .filter(other -> other != type
                        && Stream.of(type, other)
                                .allMatch(each -> enemy.isWeak(each)
                                        && !left.attacked(each).isEmpty()))
                .findFirst()
                .map(other -> new Heading(TzaarIdeas.TWO_WEAK_TYPES, Leads.twoWeak(enemy, type, other)))
                .orElseGet(() -> new Heading(TzaarIdeas.HUNTED_TYPE, Leads.hunted(enemy, type)));
    }

    /** Which others of the type the line goes on to take, or else the turn attacks. */
    private Sentence nextOf(PieceType type) {
        List<Cell> next = ledger.losses(better, enemy.side()).stream()
                .filter(fall -> fall.number() > 1 && fall.capture().type() == type)
                .map(Fall::point)
                .filter(point -> enemy.topped(type).contains(point) && !StackPaths.isTaken(worse.whole(), point))
                .distinct()
                .toList();
        if (!next.isEmpty()) {
            return Sentence.message("tzaar.gain.next", TzaarWords.points(next), next.size());
        }
        List<Cell> anyway = Stacks.of(worse.after(1), enemy.side()).attacked(type);
        List<Cell> attacked = Stacks.of(better.after(1), enemy.side()).attacked(type).stream()
                .filter(point -> !anyway.contains(point))
                .toList();
        return attacked.isEmpty() || better.after(1).isOver()
                ? Sentence.NONE
                : Sentence.message("tzaar.gain.attacked", TzaarWords.points(attacked), attacked.size());
    }

    /** What becomes of the victim after the worse turn, or else what that takes instead. */
    private Claim spared(Fall fall) {
        boolean isNamedByLead = fall.capture().takesStack() && ledger.faultFollowsLead() && !ledger.isMatched(fall);
        Sentence victim = isNamedByLead ? Sentence.message("tzaar.words.it") : fall.victim();
        return spending.takesOtherThan(fall.capture().type())
                .filter(any -> !fall.capture().takesStack() && !fall.leavesFew())
                .or(() -> flight(fall.point(), victim))
                .or(() -> spending.takesOtherThan(fall.capture().type())
                        .filter(any -> !fall.capture().takesStack()))
                .orElse(turn -> StackPaths.isTaken(worse.whole(), fall.point())
                        ? Sentence.message("tzaar.gain.putOff", turn, victim, enemy.name(), Phrase.of(worse.turn(2)))
                        : Sentence.message("tzaar.gain.spared", turn, victim));
    }

    private Optional<Claim> flight(Cell point, Sentence victim) {
        return Slide.allIn(worse.stretch(2, 2)).stream()
                .filter(slide -> slide.from().equals(point))
                .findFirst()
                .map(slide -> turn -> Sentence.message(
                        "tzaar.gain.escapes",
                        turn,
                        victim,
                        TzaarWords.move(slide),
                        slide.isCapture()
                                        && (slide.target().height() > 1
                                                || StackPaths.isTaken(worse.stretch(2, 3), point))
                                ? 1
                                : 0));
    }

    /** The turn must have threatened the victim, or have placed the taker, as the worse turn does not. A victim that could strike first is not hunted. */
    private Optional<Argument> takenLater(Fall fall) {
        Cell prey = fall.victimAfter(0);
        Capture capture = fall.capture();
        if (capture.takesStack() != (enemy.at(prey).height() > 1) || StackPaths.isTaken(worse.turn(1), prey)) {
            return Optional.empty();
        }
        Sentence victim = TzaarWords.theStack(enemy.at(prey), prey);
        Cell taker = fall.takerAfter(1);
        Piece stack = Stacks.of(better.after(1), enemy.side().opponent()).at(taker);
        Optional<Capture> threat =
                Stacks.of(better.after(1), enemy.side()).threatTo(prey).filter(any -> !isThreatenedByWorse(prey));
        if (capture.takesStack()
                && Stacks.of(better.after(1), enemy.side()).targetsOf(prey).contains(taker)) {
            return Optional.empty();
        }
        if (isTrade(prey, capture)
                || (capture.takesStack()
                        && StackPaths.followCovered(worse.stretch(1, fall.number() + 2), prey)
                                .isEmpty())
                || ledger.recapture(fall).isPresent()) {
            return Optional.empty();
        }
        Claim claim;
        if (threat.isPresent() && fall.number() == 3) {
            claim = turn -> Sentence.message(
                    "tzaar.gain.threatensAndTakes",
                    turn,
                    victim,
                    capture.moves(),
                    fall.point().equals(prey) ? 0 : 1,
                    TzaarWords.point(fall.point()));
        } else if (fall.number() == 3 && isFork(prey) && flightPrevented(prey).isEmpty()) {
            List<Cell> attacked = Stacks.of(better.after(1), enemy.side()).attackedStacks();
            claim = turn -> Sentence.message(
                    "tzaar.gain.forks", turn, TzaarWords.points(attacked), capture.moves(), fall.victim());
        } else if (fall.number() == 3 && flightPrevented(prey).isPresent()) {
            claim = newAttack(taker, prey)
                    .or(() -> flightPrevented(prey))
                    .orElseThrow()
                    .then(Sentence.message(
                            "tzaar.gain.trapped",
                            capture.moves(),
                            fall.victim(),
                            fall.point().equals(prey) ? 0 : 1,
                            TzaarWords.point(fall.point())));
        } else if (stack.height() > Math.max(1, heightAfterWorse(taker))
                && capture.takesStack()
                && ((fall.number() == 3 && (fall.point().equals(prey) || StackPaths.placing(better.turn(1), taker) > 0))
                        || threat.isPresent())
                && (StackPaths.placing(better.turn(1), taker) > 0 || fall.number() == 3)) {
            int placing = StackPaths.placing(better.turn(1), taker);
            claim = turn -> Sentence.message(
                    "tzaar.gain.goesOnToTake",
                    turn,
                    placing,
                    TzaarWords.placed(better.turn(1), taker),
                    TzaarWords.point(taker),
                    victim,
                    capture.moves(),
                    fall.point().equals(prey) ? 0 : 1,
                    TzaarWords.point(fall.point()));
        } else {
            return Optional.empty();
        }
        boolean decidesByType = enemy.count(capture.type()) > 1
                && worse.provenEnd().isPresent()
                && ledger.isFatal(enemy.side(), Optional.of(capture.type()));
        Heading heading = capture.takesStack() && !decidesByType
                ? new Heading(TzaarIdeas.WINNING_A_STACK, Leads.canBeWon(enemy, prey, false))
                : hunt(capture.type());
        Argument hunt = Argument.merit(heading, ledger.weight(fall), claim.then(ledger.tally(fall)))
                .against(elsewhere(fall.takerAfter(0), prey)
                        .or(() -> flight(prey, victim)
                                .filter(any ->
                                        isFork(prey) || flightPrevented(prey).isPresent())))
                .noting(
                        StackPaths.followCovered(worse.whole(), prey).isPresent()
                                ? Sentence.message("tzaar.loss.survives", victim)
                                : Sentence.message("tzaar.gain.onlyLater", victim));

        return Optional.of(Screen.told(hunt, ledger.comparison(), taker, prey));
    }

    /** Whether the prey first takes a stack that is about as tall. */
    private boolean isTrade(Cell prey, Capture capture) {
        return capture.takesStack()
                && Capture.allIn(better.stretch(2, 2))
                        .anyMatch(first -> first.attacker().equals(prey)
                                && first.takesStack()
                                && first.target().height() >= capture.target().height() - 1);
    }

    /** That only the better turn attacks the prey with a taller stack, unless that stack stands where the prey would flee. */
    private Optional<Claim> newAttack(Cell taker, Cell prey) {
        Stacks after = Stacks.of(better.after(1), enemy.side());
        boolean isNew = after.attackersOf(prey).contains(taker)
                && after.at(taker).height() > after.at(prey).height()
                && !Stacks.of(worse.after(1), enemy.side()).attackersOf(prey).contains(taker)
                && Slide.allIn(worse.turn(2)).stream()
                        .noneMatch(slide -> slide.to().equals(taker));
        return isNew ? Optional.of(new StackRole(ledger, better, taker).attacking(List.of(prey))) : Optional.empty();
    }

    /**
     * Whether the better turn attacks the prey and another stack, and the worse turn one at most. A stack that both turns attack
     * counts only if it shares an attacker with the prey.
     */
    private boolean isFork(Cell prey) {
        Stacks after = Stacks.of(better.after(1), enemy.side());
        List<Cell> anyway = Stacks.of(worse.after(1), enemy.side()).attackedStacks();
        return anyway.size() < 2
                && !enemy.attackedStacks().containsAll(after.attackedStacks())
                && after.attackedStacks().contains(prey)
                && after.attackedStacks().stream()
                        .anyMatch(other -> !other.equals(prey)
                                && (!anyway.contains(other)
                                        || !Collections.disjoint(after.attackersOf(other), after.attackersOf(prey))));
    }

    /** How the better turn rules out the move with which the prey gets away in the worse line. */
    private Optional<Claim> flightPrevented(Cell prey) {
        return Slide.allIn(worse.stretch(2, 2)).stream()
                .filter(slide -> slide.from().equals(prey))
                .flatMap(slide -> Prevention.of(ledger.comparison(), slide).stream())
                .findFirst();
    }

    private int heightAfterWorse(Cell point) {
        Stacks own = Stacks.of(worse.after(1), enemy.side().opponent());
        return own.holds(point) ? own.at(point).height() : 0;
    }

    private boolean isThreatenedByWorse(Cell prey) {
        return Stacks.of(worse.after(1), enemy.side()).isInReach(prey);
    }

    /** Where the worse turn puts the stack that should hunt, if it moves it; else that it makes no threat. */
    private Optional<Claim> elsewhere(Cell hunter, Cell prey) {
        if (isThreatenedByWorse(prey) || !worse.hasTurn(2)) {
            return Optional.empty();
        }
        Piece stack = enemy.enemy().at(hunter);
        Optional<Capture> hasty = Capture.allIn(worse.turn(1))
                .filter(capture -> capture.takesStack() && capture.attacker().equals(hunter))
                .filter(capture ->
                        !StackPaths.isTaken(better.turn(1), capture.slide().to())
                                && StackPaths.isTaken(
                                        better.stretch(1, 3), capture.slide().to()))
                .findFirst();
        if (hasty.isPresent()) {
            Sentence victim = hasty.get().taken();
            return Optional.of(turn -> Sentence.message("tzaar.gain.hasty", turn, victim, TzaarWords.point(prey)));
        }
        return Optional.of(StackPaths.followCovered(worse.turn(1), hunter)
                .filter(point -> !point.equals(hunter)
                        && stack.height() > 1
                        && !StackPaths.goesTo(better.turn(1), hunter, point))
                .<Claim>map(point -> turn -> Sentence.message(
                        "tzaar.gain.hunterLeaves",
                        turn,
                        TzaarWords.theStack(stack, hunter),
                        TzaarWords.point(point),
                        TzaarWords.point(prey)))
                .orElseGet(() -> noThreat(prey)));
    }

    private Claim noThreat(Cell prey) {
        Line reply = worse.turn(2);
        List<Cell> attacked = Stacks.of(worse.after(1), enemy.side()).attackedStacks();
        boolean isFree = Slide.allIn(reply).stream().map(Slide::from).noneMatch(attacked::contains);
        return isFree
                        && Collections.disjoint(
                                reply.moves(), better.stretch(2, 2).moves())
                ? turn -> Sentence.message(
                        "tzaar.gain.freeHand", turn, TzaarWords.point(prey), enemy.name(), Phrase.of(reply))
                : turn -> Sentence.message("tzaar.gain.noThreat", turn, TzaarWords.point(prey));
    }
}
