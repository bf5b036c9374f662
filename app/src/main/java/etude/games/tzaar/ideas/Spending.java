package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Sentence;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What each turn spends its actions on, where the two differ. These arguments are slight, and nearly always there. */
final class Spending {
    private static final double SLIGHT = 0.7;
    private static final double MERGED = 1.1;

    private final Ledger ledger;
    private final ComparedLine worse;
    private final ComparedLine better;
    private final Stacks own;
    private final Optional<MissedStacking> missed;
    private final List<StackRole> worseRoles;
    private final List<StackRole> betterRoles;

    Spending(Ledger ledger) {
        this.ledger = ledger;
        Comparison comparison = ledger.comparison();
        worse = comparison.worse();
        better = comparison.better();
        own = Stacks.of(comparison.position(), comparison.mover());
        missed = MissedStacking.in(ledger);
        worseRoles = StackRole.allIn(ledger, worse);
        betterRoles = StackRole.allIn(ledger, better).stream()
                .filter(role -> !role.isTakenBy(2))
                .toList();
    }

    Stream<Argument> arguments() {
        return Stream.concat(
                        Stream.of(onlyBuilder(), scarcerCapture(), merged()),
                        betterRoles.stream().map(this::betterPlaced))
                .flatMap(Optional::stream);
    }

    /** What the worse turn does, if there is nothing else to say of it. */
    Claim ofWorse() {
        return missed.map(MissedStacking::waste)
                .or(() -> mostTelling(worseRoles).map(StackRole::placed))
                .orElseGet(() -> capturing(worse));
    }

    Claim ofBetter() {
        return mostTelling(StackRole.allIn(ledger, better))
                .map(StackRole::placed)
                .orElseGet(() -> capturing(better));
    }

    private static Optional<StackRole> mostTelling(List<StackRole> jobs) {
        return jobs.stream().max(Comparator.comparing(StackRole::isBuilt).thenComparingDouble(StackRole::score));
    }

    private Claim capturing(ComparedLine line) {
        List<Sentence> taken = ledger.ownCaptures(line).map(Capture::taken).toList();
        if (!taken.isEmpty()) {
            return turn -> Sentence.message("tzaar.gain.takes", turn, Sentence.listing(taken));
        }
        List<Cell> moved = Slide.allIn(line.turn(1)).stream().map(Slide::from).toList();
        return turn -> Sentence.message("tzaar.spending.movesOnly", turn, TzaarWords.points(moved));
    }

    /** That the worse turn takes a single piece of a type which the enemy misses less: it has more, or one on a tall stack. */
    Optional<Claim> takesOtherThan(PieceType wanted) {
        Stacks enemy = own.enemy();
        return ledger.ownCaptures(worse)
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

    /** A second capture that costs its stack is not faulted for building nothing. */
    private Optional<Argument> onlyBuilder() {
        return missed.flatMap(stacking -> betterRoles.stream()
                        .filter(role -> role.isBuilt() && !(role.isTakenBy(4) && role.isLost()))
                        .findFirst()
                        .map(stacking::argument))
                .filter(any -> worseRoles.stream().noneMatch(role -> role.isTakenBy(2)));
    }

    /** The worse turn makes one stack of two, and the better line keeps both for two rounds. */
    private Optional<Argument> merged() {
        return StackPaths.stacking(worse.turn(1))
                .filter(built -> joinsStacks(built)
                        && StackPaths.stacking(better.turn(1))
                                .filter(Spending::joinsStacks)
                                .isEmpty())
                .flatMap(built -> {
                    List<Cell> parts = List.copyOf(StackPaths.parts(worse.turn(1), built.to()));
                    long kept = parts.stream()
                            .filter(part ->
                                    StackPaths.follow(better.turn(1), part).isPresent())
                            .flatMap(part -> StackPaths.followCovered(better.stretch(1, 4), part).stream())
                            .distinct()
                            .count();
                    return Optional.of(parts)
                            .filter(any -> kept == 2)
                            .map(two -> Argument.fault(
                                            new Heading(
                                                    TzaarIdeas.SECOND_STACK,
                                                    Sentence.message(
                                                            "tzaar.lead.twoStacks",
                                                            own.name(),
                                                            TzaarWords.points(two))),
                                            MERGED,
                                            turn -> Sentence.message(
                                                    "tzaar.spending.merges",
                                                    turn,
                                                    StackPaths.heightAfter(built),
                                                    TzaarWords.point(built.to()),
                                                    PieceType.of(built.target()).index()))
                                    .against(turn -> Sentence.message("tzaar.spending.keepsApart", turn)
                                            .then(ofBetter().of(Sentence.message("tzaar.account.it"))))
                                    .counting(own.side(), TzaarMeasures.STACK_CAPTURES, TzaarMeasures.STACKED));
                });
    }

    private static boolean joinsStacks(Slide stacking) {
        return stacking.stack().height() > 1 && stacking.target().height() > 1;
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

    /** Both turns take a single piece, and the better one of a weaker type. */
    private Optional<Argument> scarcerCapture() {
        Stacks enemy = own.enemy();
        return ledger.ownCaptures(better)
                .filter(capture -> ledger.comparison().gain(TzaarMeasures.tops(capture.type()), enemy.side(), 1) > 0
                        && enemy.count(capture.type()) < Ledger.COUNTED
                        && !StackPaths.isTaken(
                                worse.stretch(1, 3), capture.slide().to()))
                .flatMap(capture -> takesOtherThan(capture.type())
                        .map(plenty -> Argument.merit(
                                        new Heading(TzaarIdeas.HUNTED_TYPE, Leads.hunted(enemy, capture.type())),
                                        SLIGHT,
                                        turn -> Sentence.message(
                                                "tzaar.spending.scarcer",
                                                turn,
                                                capture.taken(),
                                                enemy.name(),
                                                TzaarWords.tops(
                                                        Stacks.of(better.after(1), enemy.side()), capture.type())))
                                .against(plenty)
                                .counting(enemy.side(), TzaarMeasures.tops(capture.type())))
                        .stream())
                .findFirst();
    }
}
