package etude.games.tzaar.ideas;

import etude.game.Cell;
import etude.games.tzaar.board.PieceType;
import etude.games.tzaar.rules.Slide;
import etude.idea.ComparedLine;
import etude.idea.Comparison;
import etude.idea.Sentence;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What each turn spends its actions on, where the two differ.  */
final class Spending {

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
        return jobs.stream()
                .max(Comparator.comparing(StackRole::isOnlyHere)
                        .thenComparing(StackRole::isBuilt)
                        .thenComparingDouble(StackRole::score));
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
    Optional<Argument> onlyBuilder() {
        return missed.flatMap(stacking -> betterRoles.stream()
                        .filter(role -> role.isBuilt() && !(role.isTakenBy(4) && role.isLost()))
                        .findFirst()
                        .map(stacking::argument))
                .filter(any -> worseRoles.stream().noneMatch(role -> role.isTakenBy(2)));
    }
}
