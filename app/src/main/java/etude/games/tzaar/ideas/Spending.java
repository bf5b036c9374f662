package etude.games.tzaar.ideas;

import etude.analysis.values.LineSearch;
import etude.game.Cell;
import etude.game.Line;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Phrase;
import etude.idea.Sentence;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What each turn spends its actions on, where the two differ. These arguments are slight, and nearly always there. */
final class Spending {
    private static final double BUILDS_NOTHING = 2.2;
    private static final double SLIGHT = 0.7;

    private final Ledger ledger;
    private final ComparedLine worse;
    private final ComparedLine better;
    private final Stacks own;
    private final List<StackRole> worseRoles;
    private final List<StackRole> betterRoles;

    Spending(Ledger ledger) {
        this.ledger = ledger;
        Comparison comparison = ledger.comparison();
        worse = comparison.worse();
        better = comparison.better();
        own = Stacks.of(comparison.position(), comparison.mover());
        worseRoles = StackRole.allIn(ledger, worse);
        betterRoles = StackRole.allIn(ledger, better).stream()
                .filter(role -> !role.isTakenBy(2))
                .toList();
    }

    Stream<Argument> arguments() {
        return Stream.concat(
                        Stream.of(onlyBuilder(), scarcerCapture()),
                        betterRoles.stream().map(this::betterPlaced))
                .flatMap(Optional::stream);
    }

    /** What the worse turn does, if there is nothing else to say of it. */
    Claim ofWorse() {
        return buildsNothing()
                ? waste()
                : mostTelling(worseRoles).map(StackRole::placed).orElseGet(() -> capturing(worse));
    }

    Claim ofBetter() {
        return mostTelling(StackRole.allIn(ledger, better))
                .map(StackRole::placed)
                .orElseGet(() -> capturing(better));
    }

    private static Optional<StackRole> mostTelling(List<StackRole> jobs) {
        return jobs.stream().max(Comparator.comparing(StackRole::isBuilt).thenComparingDouble(StackRole::score));
    }

    /** The captures of a line's turn whose victims the other's spares. */
    private Stream<Capture> ownCaptures(ComparedLine line) {
        Line other = ledger.comparison().otherThan(line).turn(1);
        return Capture.allIn(line.turn(1))
                .filter(capture -> !StackPaths.isTaken(other, capture.slide().to()));
    }

    private Claim capturing(ComparedLine line) {
        List<Sentence> taken = ownCaptures(line)
                .map(capture ->
                        TzaarWords.theStack(capture.target(), capture.slide().to()))
                .toList();
        if (!taken.isEmpty()) {
            return turn -> Sentence.message("tzaar.gain.takes", turn, Sentence.listing(taken));
        }
        List<Cell> moved = Slide.allIn(line.turn(1)).stream().map(Slide::from).toList();
        return turn -> Sentence.message("tzaar.spending.movesOnly", turn, TzaarWords.points(moved));
    }

    private boolean buildsNothing() {
        return StackPaths.stacking(worse.turn(1)).isEmpty()
                && StackPaths.stacking(better.turn(1)).isPresent();
    }

    /** What the worse turn does instead of building, and why that is not enough. */
    private Claim waste() {
        Claim bare = turn -> Capture.allIn(worse.turn(1)).count() < 2
                ? Sentence.message("tzaar.spending.passes", turn)
                : Sentence.message("tzaar.spending.capturesTwice", turn);
        return bare.then(futility());
    }

    /** Why the enemy does not miss the scarcest of the single pieces that the worse turn takes. */
    private Sentence futility() {
        Stacks left = Stacks.of(worse.after(1), own.enemy().side());
        return ownCaptures(worse)
                .filter(any -> ownCaptures(worse).noneMatch(Capture::takesStack))
                .map(Capture::type)
                .min(Comparator.comparingInt(left::count))
                .flatMap(type -> shelter(left, type)
                        .map(why -> Sentence.message(
                                "tzaar.spending.inVain", left.name(), TzaarWords.tops(left, type), why))
                        .or(() -> Optional.of(type)
                                .filter(plentiful -> left.count(plentiful) >= Stacks.SCARCE)
                                .map(plentiful -> Sentence.message(
                                        "tzaar.spending.canSpare", left.name(), TzaarWords.tops(left, plentiful)))))
                .orElse(Sentence.NONE);
    }

    /** How one of a type that is worth counting is kept safe in the worse line. */
    private Optional<Sentence> shelter(Stacks left, PieceType type) {
        int count = left.count(type);
        if (count > Ledger.COUNTED) {
            return Optional.empty();
        }
        if (left.isSheltered(type)) {
            return Optional.of(Sentence.message("tzaar.spending.tooTall", count, left.tallest(type)));
        }
        Stacks next = Stacks.of(worse.after(2), left.side());
        return next.topped(type).stream()
                .filter(point -> next.at(point).height() > 1
                        && StackPaths.followCovered(worse.stretch(3, LineSearch.TURNS), point)
                                .isPresent())
                .max(Comparator.comparingInt(point -> next.at(point).height()))
                .map(point -> {
                    Cell origin = StackPaths.origin(worse.stretch(2, 2), point);
                    return left.at(origin).height() == 1
                            ? Sentence.message(
                                    "tzaar.spending.stacksOne",
                                    Phrase.of(worse.turn(2)),
                                    count,
                                    next.at(point).height())
                            : Sentence.message(
                                    "tzaar.spending.onAStack",
                                    count,
                                    left.at(origin).height(),
                                    TzaarWords.point(origin));
                });
    }

    /** That the worse turn takes a single piece of a type which the enemy misses less: it has more, or one on a tall stack. */
    Optional<Claim> takesOtherThan(PieceType wanted) {
        Stacks enemy = own.enemy();
        return ownCaptures(worse)
                .filter(other -> !other.takesStack() && enemy.danger(other.type()) < enemy.danger(wanted))
                .findFirst()
                .map(other -> {
                    PieceType type = other.type();
                    String piece = TzaarWords.aStack(other.target());
                    return enemy.count(type) > enemy.count(wanted)
                            ? turn -> Sentence.message(
                                    "tzaar.spending.plentiful",
                                    turn,
                                    piece,
                                    enemy.name(),
                                    Sentence.number(enemy.count(type)))
                            : turn -> Sentence.message(
                                    "tzaar.spending.sheltered", turn, piece, enemy.name(), enemy.tallest(type));
                });
    }

    /** The better turn builds a stack, and the worse builds none. */
    private Optional<Argument> onlyBuilder() {
        return betterRoles.stream()
                .filter(role -> role.isBuilt() && buildsNothing())
                .findFirst()
                .map(role -> Argument.merit(
                                role.stack().height()
                                                > Math.max(
                                                        own.tallest(),
                                                        own.enemy().tallest())
                                        ? new Heading(TzaarIdeas.HEIGHT_RACE, Leads.race(own))
                                        : new Heading(
                                                TzaarIdeas.SECOND_STACK,
                                                Sentence.message("tzaar.lead.canBuild", own.name())),
                                ownCaptures(worse).anyMatch(Capture::takesStack) ? SLIGHT : BUILDS_NOTHING,
                                role.achievement())
                        .against(waste().then(
                                        unstackedLoss(role).or(this::outbuilt).orElse(Sentence.NONE)))
                        .counting(own.side(), TzaarMeasures.TALLEST, TzaarMeasures.CAPTURES, TzaarMeasures.STACKED));
    }

    /** A stack of the better turn's is set against the same stack after the worse turn, or a new one against the new one. */
    private Optional<Argument> betterPlaced(StackRole role) {
        return worseRoles.stream()
                .filter(other ->
                        !Collections.disjoint(other.parts(), role.parts()) && other.isBuilt() == role.isBuilt())
                .findFirst()
                .or(() -> worseRoles.stream()
                        .filter(other ->
                                role.isBuilt() ? other.isBuilt() : other.parts().containsAll(role.parts()))
                        .findFirst())
                .flatMap(rival -> new RivalStacks(role, rival).argument());
    }

    /** A piece of a scarce type that the better turn stacks for good, and that the worse line soon loses. */
    private Optional<Sentence> unstackedLoss(StackRole role) {
        return ledger.losses(worse, own.side()).stream()
                .filter(fall -> fall.number() <= 4
                        && !fall.capture().takesStack()
                        && role.parts().contains(fall.point()))
                .filter(fall -> own.isScarce(fall.capture().type()))
                .filter(fall -> fall.victimAfter(0).equals(fall.point()) && !role.isTakenBy(LineSearch.TURNS))
                .findFirst()
                .map(fall -> Sentence.message(
                        "tzaar.spending.leftSingle",
                        fall.victim(),
                        fall.capture().moves()));
    }

    /** The reply's stack, if it overtakes a tallest stack that the better turn raises. */
    private Optional<Sentence> outbuilt() {
        Stacks left = Stacks.of(worse.after(1), own.side());
        return StackPaths.stacking(worse.stretch(2, 2))
                .filter(built -> StackPaths.heightAfter(built) > left.tallest()
                        && ledger.comparison().gain(TzaarMeasures.TALLEST, own.side(), 1) > 0)
                .map(built -> Sentence.message(
                                "tzaar.spending.outbuilt",
                                Phrase.of(worse.turn(2)),
                                StackPaths.heightAfter(built),
                                left.tallest(),
                                own.name())
                        .then(TzaarWords.threats(worse.after(2), built.to())));
    }

    /** Both turns take a single piece, and the better one of a weaker type. */
    private Optional<Argument> scarcerCapture() {
        Stacks enemy = own.enemy();
        return ownCaptures(better)
                .filter(capture -> ledger.comparison().gain(TzaarMeasures.tops(capture.type()), enemy.side(), 1) > 0
                        && enemy.count(capture.type()) <= Ledger.COUNTED
                        && !StackPaths.isTaken(
                                worse.stretch(1, 3), capture.slide().to()))
                .flatMap(capture -> takesOtherThan(capture.type())
                        .map(plenty -> Argument.merit(
                                        new Heading(TzaarIdeas.HUNTED_TYPE, Leads.hunted(enemy, capture.type())),
                                        SLIGHT,
                                        turn -> Sentence.message(
                                                "tzaar.spending.scarcer",
                                                turn,
                                                TzaarWords.theStack(
                                                        capture.target(),
                                                        capture.slide().to()),
                                                enemy.name(),
                                                TzaarWords.tops(
                                                        Stacks.of(better.after(1), enemy.side()), capture.type())))
                                .against(plenty)
                                .counting(enemy.side(), TzaarMeasures.tops(capture.type())))
                        .stream())
                .findFirst();
    }
}
